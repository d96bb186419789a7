name: -314 is no guess
args: testing
steps:
  - input: -314
  - input: 11
  - input: 12
  - input: 60
    contains: "3"
