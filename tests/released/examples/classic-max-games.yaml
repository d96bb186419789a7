name: the assignment's session that reaches the game limit
args: --secrets 157,4,35,118
steps:
  - expect: |
      *** Hello! Have fun playing the CSC205AA guessing game. ***
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -1
    expect: you're a quitter... the number was 157
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -1
    expect: you're a quitter... the number was 4
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -314
    expect: ...the number is 35
  - input: 35
    expect: |
      you're a winner... # of guesses: 1
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -1
    expect: |
      you're a quitter... the number was 118
      Maximum number (4) of games have been played.
      *** Thanks for playing the CSC205AA guessing game. ***
      games played: 4; won: 1; lost: 0; quit: 3; winning pct.: 25.00%
      game 1: Quit; the number was: 157; #guesses: 0; backdoored: false
      game 2: Quit; the number was: 4; #guesses: 0; backdoored: false
      game 3: Won; the number was: 35; #guesses: 1; backdoored: true
      game 4: Quit; the number was: 118; #guesses: 0; backdoored: false
    ends: true
