steps:
  - input: 60
