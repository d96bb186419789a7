name: no repeat, invalid number, -314, -1 or unused 0 is listed
args: testing
steps:
  - input: 11
  - input: 12
  - input: 12
  - input: 206
  - input: -314
  - input: -1
  - input: n
    absent: ["12,12", "206", "-314", "-1,", " 0,1", " 0,0", ",0,"]
    ends: true
