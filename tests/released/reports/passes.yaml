name: a win
args: testing
steps:
  - input: 60
    contains: winner
