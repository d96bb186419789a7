args: testing
steps:
  - expect: |
      *** Hello! Have fun playing the CSC205AA guessing game. ***
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -314
    expect: ...the number is 60
  - input: 10
    expect: nope...
  - input: 20
    expect: nope...
  - input: 30
    expect: nope...
  - input: foo
    expect: |
      *** invalid input -- must be an whole number
  - input: 40
    expect: nope...
  - input: 50
    expect: nope... higher
  - input: 70
    expect: nope... lower
  - input: 60
    expect: |
      you're a winner... # of guesses: 7
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 10
    expect: nope...
  - input: 20
    expect: nope...
  - input: 10
    expect: you've already guessed that wrong guess...
  - input: 0
    expect: |
      *** invalid input -- must be greater than 0
  - input: 210
    expect: |
      *** invalid input -- must be less than 206
  - input: -1
    expect: you're a quitter... the number was 60
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 1
    expect: nope...
  - input: 2
    expect: nope...
  - input: 3
    expect: nope...
  - input: 4
    expect: nope...
  - input: 5
    expect: nope... higher
  - input: 6
    expect: nope... higher
  - input: 7
    expect: nope... higher
  - input: 8
    expect: nope... higher
  - input: 9
    expect: nope... higher
  - input: 10
    expect: too many guesses entered... the number was 60
  - prompt: "Do you want to play again (n or y)? "
    input: 11
    expect: |
      *** invalid input -- must be n or y
  - input: 12
    expect: |
      *** invalid input -- must be n or y
  - input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: 1
    expect: nope...
  - input: 2
    expect: nope...
  - input: 3
    expect: nope...
  - input: 1
    expect: you've already guessed that wrong guess...
  - input: 2
    expect: you've already guessed that wrong guess...
  - input: 60
    expect: |
      you're a winner... # of guesses: 4
      Maximum number (4) of games played.
      *** Thanks for playing the CSC205AA guessing game. ***
      games played: 4; won: 2; lost: 1; quit: 1; winning pct.: 50.00%
      game 1: Won; the number was: 60; #guesses: 7; backdoored: true
      ...guesses in ascending order: 10,20,30,40,50,70,
      game 2: Quit; the number was: 60; #guesses: 2; backdoored: false
      ...guesses in ascending order: 10,20,
      game 3: Lost; the number was: 60; #guesses: 10; backdoored: false
      ...guesses in ascending order: 1,2,3,4,5,6,7,8,9,10,
      game 4: Won; the number was: 60; #guesses: 4; backdoored: false
      ...guesses in ascending order: 1,2,3,
    ends: true
