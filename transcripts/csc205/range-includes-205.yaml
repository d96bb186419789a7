name: 205 is a valid guess
args: testing
steps:
  - input: 205
    absent: "invalid"
  - input: 11
  - input: 60
    contains: "3"
