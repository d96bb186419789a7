name: all ten guesses of a lost game are listed
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 14
  - input: 15
  - input: 16
  - input: 17
  - input: 18
  - input: 19
  - input: 20
  - input: n
    contains: "11,12,13,14,15,16,17,18,19,20"
