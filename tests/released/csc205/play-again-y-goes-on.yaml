name: y starts another game, which shows its number when it is quit
args: testing
steps:
  - input: 60
  - input: y
    ends: false
  - input: -1
    contains: "60"
