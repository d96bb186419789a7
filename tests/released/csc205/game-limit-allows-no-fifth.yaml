name: the program ends after the fourth game
args: testing
steps:
  - input: 60
  - input: y
  - input: 60
  - input: y
  - input: 60
  - input: y
  - input: 60
    ends: true
