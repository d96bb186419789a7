name: a win on the tenth guess is not also a loss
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
  - input: 60
    absent: ["too many", "nope"]
  - input: n
    absent: "Lost"
