name: 0 and -2 are too small
args: testing
steps:
  - input: 0
    contains: "*** invalid input -- must be greater than 0"
    absent: "nope"
  - input: -2
    contains: "*** invalid input -- must be greater than 0"
