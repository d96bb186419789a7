name: the farewell
args: testing
steps:
  - input: 60
  - input: n
    contains: "*** Thanks for playing the CSC205AA guessing game. ***"
