name: each game's list has its own guesses
args: testing
steps:
  - input: 11
  - input: 12
  - input: 60
  - input: y
  - input: 21
  - input: 22
  - input: -1
  - input: n
    contains: [" 11,12", " 21,22"]
    absent: "12,21"
