name: n ends the program
args: testing
steps:
  - input: 60
  - input: n
    ends: true
