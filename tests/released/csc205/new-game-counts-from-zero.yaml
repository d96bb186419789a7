name: each game has its own count, so the second win takes 3 and no more
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 60
  - input: y
  - input: 21
  - input: 22
  - input: 60
    absent: ["6", "7"]
  - input: n
    ends: true
