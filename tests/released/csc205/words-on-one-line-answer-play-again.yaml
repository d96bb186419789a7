name: a line can go on into the next game, and out of the program
args: testing
steps:
  - input: 60 y 60 n
    ends: true
