name: 205 is a valid guess
args: testing
steps:
  - input: 205
    absent: ["invalid", "must be"]
  - input: 60
  - input: n
    ends: true
