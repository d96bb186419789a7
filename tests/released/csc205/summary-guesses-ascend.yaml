name: the wrong guesses are listed in ascending order
args: testing
steps:
  - input: 100
  - input: 9
  - input: 30
  - input: -1
  - input: n
    contains: "...guesses in ascending order: 9,30,100,"
