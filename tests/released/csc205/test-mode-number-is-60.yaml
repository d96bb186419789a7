name: in test mode the number is 60 in every game
args: testing
steps:
  - input: 60
    absent: "nope"
  - input: y
  - input: 60
    absent: "nope"
  - input: n
    ends: true
