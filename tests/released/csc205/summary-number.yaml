name: the summary gives a game's number
args: testing
steps:
  - input: 11
  - input: -1
  - input: n
    contains: "the number was: 60;"
