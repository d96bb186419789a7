name: the summary comes after the fourth game too, and has that game
args: testing
steps:
  - input: 60
  - input: y
  - input: 60
  - input: y
  - input: 60
  - input: y
  - input: 60
    contains: "game 4"
