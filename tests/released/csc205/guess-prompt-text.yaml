name: the prompt for a guess, which comes again after each answer
args: testing
steps:
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
  - input: 11
  - input: 11
  - input: 0
  - input: 206
  - input: -314
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
