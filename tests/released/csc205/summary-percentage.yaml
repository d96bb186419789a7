name: the winning percentage has two decimals
args: testing
steps:
  - input: 60
  - input: y
  - input: -1
  - input: y
  - input: -1
  - input: n
    contains: "winning pct.: 33.33%"
