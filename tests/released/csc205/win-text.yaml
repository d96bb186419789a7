name: the winner's message
args: testing
steps:
  - input: 60
    contains: "you're a winner... # of guesses:"
