name: the board keeps each name's best, shows five, and gives ties to the earlier
args: arcade --range 1-10 --secrets 5,5
given:
  scores:
    - { name: Ann, score: 2 }
    - { name: Bob, score: 1 }
    - { name: Cy, score: 0.5 }
    - { name: Dee, score: 0.4 }
    - { name: Eve, score: 0.3 }
    - { name: Flo, score: 0.2 }
steps:
  - input: 1
  - input: 5
  - input: Flo
    contains: |
      Congratulations! You have been added to the high score board with 1.00 points.

      High Score Board:
      1. Ann - 2.00 points
      2. Bob - 1.00 points
      3. Flo - 1.00 points
      4. Cy - 0.50 points
      5. Dee - 0.40 points

      Statistics:
  - input: yes
  - input: 1
  - input: 5
  - input: Bob
    contains: [Your best on the high score board stays at 1.00 points., 2. Bob]
