name: the summary counts wins
args: testing
steps:
  - input: 60
  - input: y
  - input: -1
  - input: y
  - input: 60
  - input: n
    contains: "won: 2;"
