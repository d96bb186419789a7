name: the limit is not mentioned after one game
args: testing
steps:
  - input: 60
  - input: n
    absent: "Maximum"
    ends: true
