args: arcade --secrets 42 --seed 416695909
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
    input: 1
    expect: |

      Welcome to the Number Guessing Game!
  - prompt: "Enter your guess: "
    input: 42
    expect: |+
      Congratulations! You guessed it right in 1 attempts.

      Average Score for this round: 2.00

  - prompt: "Enter your name for the high score board: "
    input: Ann
    expect: |
      Congratulations! You have been added to the high score board with 2.00 points.

      High Score Board:
      1. Ann - 2.00 points

      Statistics:
      Success Rate: 100.00%
      Average Number of Attempts: 1.00
  - prompt: "Do you want to play again? (yes/no): "
    input: no
    expect: ""
    ends: true
