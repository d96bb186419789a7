name: the message for a wrong guess, also where a hint follows it
args: testing
steps:
  - input: 59
    contains: "nope..."
  - input: 61
    contains: "nope..."
  - input: 11
  - input: 12
  - input: 13
  - input: 14
    contains: "nope..."
