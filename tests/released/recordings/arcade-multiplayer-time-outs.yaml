args: arcade --time-limit 1 --secrets 42,7 --seed 1559811502
steps:
  - expect: |
      Choose difficulty:
      - 1: Easy
      - 2: Medium
      - 3: Hard
  - prompt: "Enter difficulty level: "
    input: hard
    expect: |

      Difficulty set to Hard.


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 2
    expect: ""
  - prompt: "Enter number of players (2-8): "
    input: 9
    expect: Please enter a number between 2 and 8.
  - input: 2
    expect: ""
  - prompt: "Enter name of player 1: "
    input: Ann
    expect: ""
  - prompt: "Enter name of player 2: "
    input: ann
    expect: That name is taken. Please enter another.
  - input: 보람
    expect: |

      Welcome to the Number Guessing Game!
      Ann's turn.
  - prompt: "Enter your guess: "
    wait: 1
    expect: |
      Sorry, you ran out of time!
      보람's turn.
  - input: 1
    expect: |
      Too low! Try again.
      Ann's turn.
  - wait: 1
    expect: |
      Sorry, you ran out of time!
      보람's turn.
  - input: 2
    expect: |
      Too low! Try again.
      Ann's turn.
  - wait: 1
    expect: |
      Sorry, you ran out of time!
      Ann is out of this round.
      보람's turn.
  - input: 99
    expect: |
      Too high! Try again.
      보람's turn.
  - input: 42
    expect: |
      Congratulations! You guessed it right in 7 attempts.
      보람 wins the round.

      Average Score for this round: 0.29

      Congratulations! You have been added to the high score board with 0.29 points.

      High Score Board:
      1. 보람 - 0.29 points

      Statistics:
      Success Rate: 100.00%
      Average Number of Attempts: 7.00
  - prompt: "Do you want to play again? (yes/no): "
    input: yes
    expect: |

      Choose difficulty:
      - 1: Easy
      - 2: Medium
      - 3: Hard
  - prompt: "Enter difficulty level: "
    input: 1
    expect: |

      Difficulty set to Easy.


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 2
    expect: ""
  - prompt: "Same players (Ann, 보람)? (yes/no): "
    input: yes
    expect: |

      Welcome to the Number Guessing Game!
      보람's turn.
  - prompt: "Enter your guess: "
    input: quit
    expect: |
      You gave up. The number was 7.

      High Score Board:
      1. 보람 - 0.29 points

      Statistics:
      Success Rate: 50.00%
      Average Number of Attempts: 3.50
  - prompt: "Do you want to play again? (yes/no): "
    input: no
    expect: ""
    ends: true
