name: 1 is a valid guess
args: testing
steps:
  - input: 1
    absent: ["invalid", "must be"]
  - input: 60
  - input: n
    ends: true
