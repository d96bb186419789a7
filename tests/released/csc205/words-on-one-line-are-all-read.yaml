name: each word on a line is a guess, so this line wins
args: testing
steps:
  - input: 11 12 60
  - input: n
    ends: true
