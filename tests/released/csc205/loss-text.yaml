name: the loser's message, with no hint
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 14
  - input: 15
  - input: 16
  - input: 17
  - input: 18
  - input: 19
  - input: 20
    contains: "too many guesses entered... the number was"
    absent: ["nope", "higher"]
