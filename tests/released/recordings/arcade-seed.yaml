args: arcade --seed 7
steps:
  - expect: |
      Choose difficulty:
      - 1: Easy
      - 2: Medium
      - 3: Hard
  - prompt: "Enter difficulty level: "
    input: ":help"
    expect: |
      Find the number in few attempts. Choose a level, or type a range such as 1-500.
        Easy    1-10, 30 s a guess
        Medium  1-50, 20 s a guess
        Hard    1-100, 10 s a guess
      Running out of time costs an attempt, and 3 times the round. quit gives a round up.
      At any prompt:
        :help          show this help
        :quit          leave, as Ctrl-D and Ctrl-C do
        :record FILE   save everything so far as a transcript
  - input: help
    expect: Please enter 1, 2, 3, a level's name, or a range such as 1-500.
  - input: 4
    expect: Please enter 1, 2, 3, a level's name, or a range such as 1-500.
  - input: medium
    expect: |

      Difficulty set to Medium.


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 3
    expect: Please enter 1, 2, or a mode's name.
  - input: single player
    expect: |

      Welcome to the Number Guessing Game!
  - prompt: "Enter your guess: "
    input: help
    expect: Please enter a whole number, or quit.
  - input: 25
    expect: Too high! Try again.
  - input: quit
    expect: |
      You gave up. The number was 9.

      High Score Board:
      No scores yet.

      Statistics:
      Success Rate: 0.00%
      Average Number of Attempts: 1.00
  - prompt: "Do you want to play again? (yes/no): "
    input: what
    expect: Please enter yes or no.
  - input: yes
    expect: |

      Choose difficulty:
      - 1: Easy
      - 2: Medium
      - 3: Hard
  - prompt: "Enter difficulty level: "
    input: -9-9
    expect: |

      Difficulty set to Custom (-9-9).


      Choose mode:
      - 1: Single Player
      - 2: Multiplayer
  - prompt: "Enter mode: "
    input: 1
    expect: |

      Welcome to the Number Guessing Game!
  - prompt: "Enter your guess: "
    input: 0
    expect: Too high! Try again.
  - input: quit
    expect: |
      You gave up. The number was -1.

      High Score Board:
      No scores yet.

      Statistics:
      Success Rate: 0.00%
      Average Number of Attempts: 1.00
  - prompt: "Do you want to play again? (yes/no): "
    input: no
    expect: ""
    ends: true
