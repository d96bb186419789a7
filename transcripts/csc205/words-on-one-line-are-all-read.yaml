name: each word on a line is a guess
args: testing
steps:
  - input: 11 12
  - input: 60
    contains: "3"
