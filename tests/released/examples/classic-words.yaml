name: each word answers one prompt
args: testing
steps:
  - input: "  10\t60 "
    expect: |
      nope...
      enter a guess between 1 and 205 (-1 to quit): 60
      you're a winner... # of guesses: 2
  - prompt: "Do you want to play again (n or y)? "
    input: ""   # a blank line answers nothing
    expect: ""
  - input: YES -1
    contains: you're a quitter
  - input: No left over
    contains: "games played: 2; won: 1; lost: 0; quit: 1; winning pct.: 50.00%"
    absent: left
    ends: true
