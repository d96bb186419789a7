name: the prompt for a guess
args: testing
steps:
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
