name: y starts another game
args: testing
steps:
  - input: 60
  - input: y
    ends: false
  - input: 11
    contains: "nope"
