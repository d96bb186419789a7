name: the winning percentage of two wins in two games
args: testing
steps:
  - input: 60
  - input: y
  - input: 60
  - input: n
    contains: "100.00%"
