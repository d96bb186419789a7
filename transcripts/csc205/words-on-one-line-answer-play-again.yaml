name: a line can go on into the next game
args: testing
steps:
  - input: 60 y 11 12
  - input: 60
    contains: "3"
