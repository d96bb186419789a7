name: what counts as a whole number
args: --secrets 7
steps:
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 1e3
    contains: must be an whole number
  - input: 7.0
    contains: must be an whole number
  - input: "-"
    contains: must be an whole number
  - input: 99999999999999999999999999999999999999999999
    contains: must be less than 206
  - input: -99999999999999999999999999999999999999999999
    contains: must be greater than 0
  - input: 205
    expect: nope...
  - input: +8
    expect: nope...
  - input: 008
    expect: you've already guessed that wrong guess...
  - input: +007
    expect: |
      you're a winner... # of guesses: 3
