name: the greeting, which comes once
args: testing
steps:
  - contains: "*** Hello! Have fun playing the CSC205AA guessing game. ***"
  - input: 60
  - input: y
    absent: "Hello"
