name: 0 and -2 are too small
args: testing
steps:
  - input: 0
    contains: "*** invalid input -- must be greater than 0"
  - input: -2
    contains: "*** invalid input -- must be greater than 0"
