name: the summary gives a game's guesses, without the -1
args: testing
steps:
  - input: 11
  - input: 12
  - input: -1
  - input: y
  - input: 11
  - input: 12
  - input: 13
  - input: 60
  - input: n
    contains: ["#guesses: 2;", "#guesses: 4;"]
