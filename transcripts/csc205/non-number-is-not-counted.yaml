name: a word that is no number is no guess
args: testing
steps:
  - input: foo
  - input: 11
  - input: 12
  - input: 60
    contains: "3"
