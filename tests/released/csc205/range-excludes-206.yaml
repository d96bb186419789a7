name: 206 is too large
args: testing
steps:
  - input: 206
    contains: "*** invalid input -- must be less than 206"
    absent: "nope"
