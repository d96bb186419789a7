name: the summary gives each game's outcome, in order
args: testing
steps:
  - input: 60
  - input: y
  - input: -1
  - input: y
  - input: 11
  - input: 12
  - input: 13
  - input: 14
  - input: 15
  - input: 16
  - input: 17
  - input: 18
  - input: 19
  - input: 20
  - input: n
    contains: ["game 1: Won;", "game 2: Quit;", "game 3: Lost;"]
