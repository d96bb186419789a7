name: the first four wrong guesses get no hint
args: testing
steps:
  - input: 11
    absent: ["higher", "lower"]
  - input: 111
    absent: ["higher", "lower"]
  - input: 12
    absent: ["higher", "lower"]
  - input: 112
    absent: ["higher", "lower"]
