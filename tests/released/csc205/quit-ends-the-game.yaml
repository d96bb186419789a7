name: -1 ends the game, but not the program
args: testing
steps:
  - input: -1
    ends: false
  - input: n
    ends: true
