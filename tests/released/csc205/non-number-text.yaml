name: the message for a word that is no number
args: testing
steps:
  - input: foo
    contains: "*** invalid input -- must be an whole number"
    absent: "nope"
