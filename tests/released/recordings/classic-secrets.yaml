args: --secrets 145,49,182,1 --seed 3025292307
steps:
  - expect: |
      *** Hello! Have fun playing the CSC205AA guessing game. ***
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 100
    expect: nope...
  - input: +145
    expect: |
      you're a winner... # of guesses: 2
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 049
    expect: |
      you're a winner... # of guesses: 1
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -1
    expect: you're a quitter... the number was 182
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 1
    expect: |
      you're a winner... # of guesses: 1
      Maximum number (4) of games have been played.
      *** Thanks for playing the CSC205AA guessing game. ***
      games played: 4; won: 3; lost: 0; quit: 1; winning pct.: 75.00%
      game 1: Won; the number was: 145; #guesses: 2; backdoored: false
      ...guesses in ascending order: 100,
      game 2: Won; the number was: 49; #guesses: 1; backdoored: false
      game 3: Quit; the number was: 182; #guesses: 0; backdoored: false
      game 4: Won; the number was: 1; #guesses: 1; backdoored: false
    ends: true
