name: the summary counts games that were quit
args: testing
steps:
  - input: -1
  - input: y
  - input: 60
  - input: y
  - input: -1
  - input: n
    contains: "quit: 2;"
