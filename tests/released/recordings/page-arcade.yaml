args: arcade --time-limit 3600 --secrets 42
given:
  settings: { difficulty: hard }
steps:
  - expect: |
      Choose difficulty:
      - 1: Easy
      - 2: Medium
      - 3: Hard
  - prompt: "Enter difficulty level: "
    input: ""
    expect: |

      Difficulty set to Hard.


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 2
    expect: ""
  - prompt: "Enter number of players (2-8): "
    input: 2
    expect: ""
  - prompt: "Enter name of player 1: "
    input: Ann
    expect: ""
  - prompt: "Enter name of player 2: "
    input: Bob
    expect: |

      Welcome to the Number Guessing Game!
      Ann's turn.
  - prompt: "Enter your guess: "
    input: 50
    expect: |
      Too high! Try again.
      Bob's turn.
  - input: 42
    expect: |
      Congratulations! You guessed it right in 2 attempts.
      Bob wins the round.

      Average Score for this round: 1.00

      Congratulations! You have been added to the high score board with 1.00 points.

      High Score Board:
      1. Bob - 1.00 points

      Statistics:
      Success Rate: 100.00%
      Average Number of Attempts: 2.00
