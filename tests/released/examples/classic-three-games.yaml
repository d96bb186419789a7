name: the assignment's session with a win, a quit and a loss
args: --secrets 145,49,182
steps:
  - expect: |
      *** Hello! Have fun playing the CSC205AA guessing game. ***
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
  - input: 3
    expect: you've already guessed that wrong guess...
  - input: 314
    expect: |
      *** invalid input -- must be less than 206
  - input: -5
    expect: |
      *** invalid input -- must be greater than 0
  - input: -314
    expect: ...the number is 145
  - input: 145
    expect: |
      you're a winner... # of guesses: 6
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
  - input: -1
    expect: you're a quitter... the number was 49
  - prompt: "Do you want to play again (n or y)? "
    input: what
    expect: |
      *** invalid input -- must be n or y
  - input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -314
    expect: ...the number is 182
  - input: 150
    expect: nope...
  - input: 200
    expect: nope...
  - input: 1
    expect: nope...
  - input: 5
    expect: nope...
  - input: 200
    expect: you've already guessed that wrong guess...
  - input: 206
    expect: |
      *** invalid input -- must be less than 206
  - input: 0
    expect: |
      *** invalid input -- must be greater than 0
  - input: 144
    expect: nope... higher
  - input: foo
    expect: |
      *** invalid input -- must be an whole number
  - input: 201
    expect: nope... lower
  - input: 183
    expect: nope... lower
  - input: 200
    expect: you've already guessed that wrong guess...
  - input: 199
    expect: nope... lower
  - input: -314
    expect: ...the number is 182
  - input: 181
    expect: nope... higher
  - input: 191
    expect: too many guesses entered... the number was 182
  - prompt: "Do you want to play again (n or y)? "
    input: n
    expect: |
      *** Thanks for playing the CSC205AA guessing game. ***
      games played: 3; won: 1; lost: 1; quit: 1; winning pct.: 33.33%
      game 1: Won; the number was: 145; #guesses: 6; backdoored: true
      ...guesses in ascending order: 1,2,3,4,5,
      game 2: Quit; the number was: 49; #guesses: 3; backdoored: false
      ...guesses in ascending order: 1,2,3,
      game 3: Lost; the number was: 182; #guesses: 10; backdoored: true
      ...guesses in ascending order: 1,5,144,150,181,183,191,199,200,201,
    ends: true
