name: a fourth game can be played
args: testing
steps:
  - input: 60
  - input: y
  - input: 60
  - input: y
  - input: 60
    ends: false
  - input: y
    ends: false
