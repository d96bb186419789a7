args: arcade --seed 139775203
given:
  scores:
    - { name: "Ann", score: 0.5 }
    - { name: "Eve", score: 0.4 }
    - { name: "Flo", score: 0.339794 }
    - { name: "Dee O'Neil", score: 0.299886 }
    - { name: "보람", score: 0.285714 }
steps:
  - expect: |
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
    input: multiplayer
    expect: ""
  - prompt: "Enter number of players (2-8): "
    input: 2
    expect: ""
  - prompt: "Enter name of player 1: "
    input: Ann
    expect: ""
  - prompt: "Enter name of player 2: "
    input: Gus
    expect: |

      Welcome to the Number Guessing Game!
      Ann's turn.
  - prompt: "Enter your guess: "
    input: 5
    expect: |
      Too high! Try again.
      Gus's turn.
  - input: 2
    expect: |
      Too high! Try again.
      Ann's turn.
  - input: 1
    expect: |
      Congratulations! You guessed it right in 3 attempts.
      Ann wins the round.

      Average Score for this round: 0.33

      Your best on the high score board stays at 0.50 points.

      High Score Board:
      1. Ann - 0.50 points
      2. Eve - 0.40 points
      3. Flo - 0.34 points
      4. Dee O'Neil - 0.30 points
      5. 보람 - 0.29 points

      Statistics:
      Success Rate: 100.00%
      Average Number of Attempts: 3.00
  - prompt: "Do you want to play again? (yes/no): "
    input: yes
    expect: |

      Choose difficulty:
      - 1: Easy
      - 2: Medium
      - 3: Hard
  - prompt: "Enter difficulty level: "
    input: 2
    expect: |

      Difficulty set to Medium.


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 1
    expect: |

      Welcome to the Number Guessing Game!
  - prompt: "Enter your guess: "
    input: 25
    expect: Too high! Try again.
  - input: 12
    expect: Too high! Try again.
  - input: 6
    expect: Too high! Try again.
  - input: 3
    expect: Too high! Try again.
  - input: 1
    expect: |+
      Congratulations! You guessed it right in 5 attempts.

      Average Score for this round: 0.34

  - prompt: "Enter your name for the high score board: "
    input: Hal
    expect: |
      Congratulations! You have been added to the high score board with 0.34 points.

      High Score Board:
      1. Ann - 0.50 points
      2. Eve - 0.40 points
      3. Flo - 0.34 points
      4. Hal - 0.34 points
      5. Dee O'Neil - 0.30 points

      Statistics:
      Success Rate: 100.00%
      Average Number of Attempts: 4.00
  - prompt: "Do you want to play again? (yes/no): "
    input: no
    expect: ""
    ends: true
