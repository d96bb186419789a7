name: a repeated guess is not counted again
args: testing
steps:
  - input: 11
  - input: 12
  - input: 12
  - input: 60
    contains: "3"
