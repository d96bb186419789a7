name: 1 is a valid guess
args: testing
steps:
  - input: 1
    absent: "invalid"
  - input: 11
  - input: 60
    contains: "3"
