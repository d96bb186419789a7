args: --seed 7
steps:
  - expect: |
      *** Hello! Have fun playing the CSC205AA guessing game. ***
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -314
    expect: ...the number is 12
  - input: 1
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
    expect: too many guesses entered... the number was 12
  - prompt: "Do you want to play again (n or y)? "
    input: y
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: ":help"
    expect: |
      Find the number between 1 and 205 in 10 guesses. Hints start at wrong guess 5.
      -1 quits this game. Several answers can go on one line.
      At any prompt:
        :help          show this help
        :quit          leave, as Ctrl-D and Ctrl-C do
        :record FILE   save everything so far as a transcript
  - input: x
    expect: |
      *** invalid input -- must be an whole number
  - input: 0
    expect: |
      *** invalid input -- must be greater than 0
  - input: 206
    expect: |
      *** invalid input -- must be less than 206
  - input: 100
    expect: nope...
  - input: 100
    expect: you've already guessed that wrong guess...
  - input: -1
    expect: you're a quitter... the number was 36
  - prompt: "Do you want to play again (n or y)? "
    input: maybe
    expect: |
      *** invalid input -- must be n or y
  - input: YES
    expect: ""
  - prompt: "enter a guess between 1 and 205 (-1 to quit): "
    input: -314
    expect: ...the number is 148
  - input: ":quit"
    expect: |
      you're a quitter... the number was 148
      *** Thanks for playing the CSC205AA guessing game. ***
      games played: 3; won: 0; lost: 1; quit: 2; winning pct.: 0.00%
      game 1: Lost; the number was: 12; #guesses: 10; backdoored: true
      ...guesses in ascending order: 1,2,3,4,5,6,7,8,9,10,
      game 2: Quit; the number was: 36; #guesses: 1; backdoored: false
      ...guesses in ascending order: 100,
      game 3: Quit; the number was: 148; #guesses: 0; backdoored: true
    ends: true
