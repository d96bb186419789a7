name: each game has its own count
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 60
  - input: y
  - input: 21
  - input: 22
  - input: 60
    contains: "3"
