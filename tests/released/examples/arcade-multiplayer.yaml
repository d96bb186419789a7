name: turns, a player who is out, and who starts the next round
args: arcade --range 1-100 --time-limit 5 --secrets 42,7
steps:
  - input: multiplayer
  - input: 9
    expect: Please enter a number between 2 and 8.
  - input: 2
  - input: Ann
  - input: ann
    expect: That name is taken. Please enter another.
  - input: 보람
    contains: Ann's turn.
  - wait: 5
    expect: |
      Sorry, you ran out of time!
      보람's turn.
  - input: 1
  - wait: 5
  - input: 2
  - wait: 5
    contains: [Ann is out of this round., 보람's turn.]
  - input: 3
    contains: 보람's turn.
  - input: 42
    contains: [right in 7 attempts., 보람 wins the round., 1. 보람 - 0.29 points]
  - input: yes
  - input: 2
  - prompt: "Same players (Ann, 보람)? (yes/no): "
    input: yes
    contains: 보람's turn.
  - prompt: "Enter your guess: "
    wait: 30
    contains: [보람 is out, Ann is out, The round is lost. The number was 7.]
