name: a number out of range is no guess
args: testing
steps:
  - input: 0
  - input: 206
  - input: 11
  - input: 12
  - input: 60
    contains: "3"
