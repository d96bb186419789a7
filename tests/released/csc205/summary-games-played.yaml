name: the summary counts games
args: testing
steps:
  - input: 60
  - input: y
  - input: -1
  - input: n
    contains: "games played: 2;"
