name: a number out of range is no guess, so this win takes 3 and no more
args: testing
steps:
  - input: 0
  - input: 206
  - input: 11
  - input: 12
  - input: 60
    absent: ["4", "5"]
  - input: n
    ends: true
