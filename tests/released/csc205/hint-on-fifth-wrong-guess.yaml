name: the fifth wrong guess gets a hint
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 14
  - input: 15
    contains: "higher"
