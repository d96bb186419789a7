name: the end of input quits the game in progress
args: testing
steps:
  - input: 10
  - eof: true
    expect: |
      you're a quitter... the number was 60
      *** Thanks for playing the CSC205AA guessing game. ***
      games played: 1; won: 0; lost: 0; quit: 1; winning pct.: 0.00%
      game 1: Quit; the number was: 60; #guesses: 1; backdoored: false
      ...guesses in ascending order: 10,
    ends: true
