name: later hints say higher below the number, and lower above it
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 14
  - input: 15
  - input: 59
    contains: "higher"
    absent: "lower"
  - input: 61
    contains: "lower"
    absent: "higher"
  - input: 18
  - input: 19
    contains: "higher"
