args: arcade --range 1-500 --time-limit 1 --secrets 400,7 --seed 554873194
steps:
  - expect: |
      Difficulty set to Custom (1-500).


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 1
    expect: |

      Welcome to the Number Guessing Game!
  - prompt: "Enter your guess: "
    input: 100
    expect: Too low! Try again.
  - wait: 1
    expect: Sorry, you ran out of time!
  - input: 100
    expect: 100 has already been guessed.
  - input: many
    expect: Please enter a whole number, or quit.
  - input: 501
    expect: Please enter a number between 1 and 500.
  - wait: 1
    expect: Sorry, you ran out of time!
  - wait: 1
    expect: |
      Sorry, you ran out of time!
      The round is lost. The number was 400.

      High Score Board:
      No scores yet.

      Statistics:
      Success Rate: 0.00%
      Average Number of Attempts: 4.00
  - prompt: "Do you want to play again? (yes/no): "
    input: yes
    expect: |

      Difficulty set to Custom (1-500).


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 1
    expect: |

      Welcome to the Number Guessing Game!
  - prompt: "Enter your guess: "
    input: 7
    expect: |+
      Congratulations! You guessed it right in 1 attempts.

      Average Score for this round: 2.70

  - prompt: "Enter your name for the high score board: "
    input: Ann
    expect: |
      Congratulations! You have been added to the high score board with 2.70 points.

      High Score Board:
      1. Ann - 2.70 points

      Statistics:
      Success Rate: 50.00%
      Average Number of Attempts: 2.50
  - prompt: "Do you want to play again? (yes/no): "
    input: no
    expect: ""
    ends: true
