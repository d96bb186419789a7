args: testing
steps:
  - expect: |
      *** Hello! Have fun playing the CSC205AA guessing game. ***
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 10
    expect: nope...
  - input: 60
    expect: |
      you're a winner... # of guesses: 2
