name: the message after the fourth game
args: testing
steps:
  - input: 60
  - input: y
  - input: 60
  - input: y
  - input: 60
  - input: y
  - input: 60
    contains: "Maximum number (4) of games"
