name: a later game has no hint at first, and has one later
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 14
  - input: 15
  - input: 60
  - input: y
  - input: 21
    absent: "higher"
  - input: 22
  - input: 23
  - input: 24
  - input: 25
  - input: 26
    contains: "higher"
