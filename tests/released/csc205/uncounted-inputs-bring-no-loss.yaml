name: inputs that are no guesses do not use up the ten
args: testing
steps:
  - input: 11
  - input: 11
  - input: -314
  - input: 0
  - input: 206
  - input: foo
  - input: 12
  - input: 13
  - input: 14
  - input: 15
    absent: "60"
  - input: 16
    absent: "60"
  - input: 60
  - input: n
    ends: true
