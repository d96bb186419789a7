name: a repeat is no guess, so this win takes 3 and not 4
args: testing
steps:
  - input: 11
  - input: 12
  - input: 12
  - input: 60
    absent: "4"
  - input: n
    ends: true
