args: --seed 2087216914
steps:
  - expect: |
      *** Hello! Have fun playing the CSC205AA guessing game. ***
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -314
    expect: ...the number is 163
  - input: help
    expect: |
      *** invalid input -- must be an whole number
  - input: quit
    expect: |
      *** invalid input -- must be an whole number
  - eof: true
    expect: |
      you're a quitter... the number was 163
      *** Thanks for playing the CSC205AA guessing game. ***
      games played: 1; won: 0; lost: 0; quit: 1; winning pct.: 0.00%
      game 1: Quit; the number was: 163; #guesses: 0; backdoored: true
    ends: true
