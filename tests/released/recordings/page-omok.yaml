args: omok --mode human --seed 706123448
steps:
  - expect: |
      Omok: get five in a row. Type a point such as h8, or help.
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . .  9
       8  . . . . . . . . . . . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  . . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - given:
      files:
        record: |
          h8a1i8a2j8a3k8b15
    prompt: "Black's move: "
    input: load record
    expect: |
      Loaded 8 moves from record
          a b c d e f g h i j k l m n o
      15  .(O). . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . .  9
       8  . . . . . . . X X X X . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  O . . . . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - input: l8
    expect: |
      Black plays l8
          a b c d e f g h i j k l m n o
      15  . O . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . .  9
       8  . . . . . . .[X=X=X=X=X]. . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  O . . . . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more).
      Black wins: h8 i8 j8 k8 l8
