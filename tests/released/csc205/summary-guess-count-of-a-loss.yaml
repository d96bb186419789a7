name: the summary gives a lost game 10 guesses
args: testing
steps:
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
    contains: "guesses: 10"
