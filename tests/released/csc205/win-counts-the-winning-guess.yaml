name: the winning guess is counted, so this win takes 3
args: testing
steps:
  - input: 11
  - input: 12
  - input: 60
    contains: "3"
