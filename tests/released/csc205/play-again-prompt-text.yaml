name: the prompt to play again
args: testing
steps:
  - input: 60
  - prompt: "Do you want to play again (n or y)? "
