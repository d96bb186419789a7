name: the greeting
args: testing
steps:
  - contains: "*** Hello! Have fun playing the CSC205AA guessing game. ***"
