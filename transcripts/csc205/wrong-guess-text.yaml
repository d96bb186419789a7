name: the message for a wrong guess
args: testing
steps:
  - input: 59
    contains: "nope..."
  - input: 61
    contains: "nope..."
