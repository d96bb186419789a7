name: the winning guess is counted
args: testing
steps:
  - input: 11
  - input: 12
  - input: 60
    contains: "3"
