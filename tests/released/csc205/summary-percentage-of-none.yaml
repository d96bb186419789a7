name: the winning percentage without a win
args: testing
steps:
  - input: -1
  - input: n
    contains: " 0.00%"
