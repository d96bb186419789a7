name: inputs that are no guesses do not bring the hints nearer
args: testing
steps:
  - input: 11
  - input: 11
  - input: -314
  - input: 0
  - input: 206
  - input: foo
  - input: 12
    absent: ["higher", "lower"]
  - input: 60
  - input: n
    ends: true
