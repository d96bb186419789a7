name: the message for a repeated guess
args: testing
steps:
  - input: 11
  - input: 12
  - input: 13
  - input: 14
  - input: 11
    contains: "you've already guessed that wrong guess..."
    absent: "nope"
