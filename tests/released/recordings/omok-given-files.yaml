args: omok --mode human --load records/open.txt --seed 1681797627
given:
  files:
    records/exact.sgf: |
      (;FF[4]GM[4]SZ[20]RU[1]
      ;B[at];W[aa];B[bt];W[ca];B[ct];W[ea];B[et];W[ga];B[ft];W[ta]
      ;B[dt])
    records/large.psq: |
      Piskvorky 26x26, 14:14, 0
      26,1,0
      1,26,0
      13,14,0
      26,26,0
      -1
    records/open.txt: |
      h8a1i8a2j8a3k8b15
    records/resigned.sgf: |
      (;FF[4]GM[4]SZ[15]RU[0]RE[B+R]
      ;B[hh];W[ig];B[gi])
steps:
  - expect: |
      Omok: get five in a row. Type a point such as h8, or help.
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
  - prompt: "Black's move: "
    input: c3
    expect: |
      Black plays c3
          a b c d e f g h i j k l m n o
      15  . O . . . . . . . . . . . . .  15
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
       3  O .(X). . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). White (O) to move.
  - prompt: "White's move: "
    input: save game.sgf
    expect: Saved 9 moves in game.sgf
  - input: save game.sgf
    expect: ""
  - prompt: "game.sgf exists. Overwrite it? (yes/no): "
    input: yes
    expect: Saved 9 moves in game.sgf
  - prompt: "White's move: "
    input: load records/exact.sgf
    expect: |
      Loaded 11 moves from records/exact.sgf
          a b c d e f g h i j k l m n o p q r s t
      20  O . O . O . O . . . . . . . . . . . . O  20
      19  . . . . . . . . . . . . . . . . . . . .  19
      18  . . . . . . . . . . . . . . . . . . . .  18
      17  . . . . . . . . . . . . . . . . . . . .  17
      16  . . . . . . . . . . . . . . . . . . . .  16
      15  . . . . . . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . . . . . . .  9
       8  . . . . . . . . . . . . . . . . . . . .  8
       7  . . . . . . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . . . . . . .  2
       1  X X X(X)X X . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o p q r s t
      Rule: exact (exactly five). White (O) to move.
  - input: t1
    expect: |
      White plays t1
          a b c d e f g h i j k l m n o p q r s t
      20  O . O . O . O . . . . . . . . . . . . O  20
      19  . . . . . . . . . . . . . . . . . . . .  19
      18  . . . . . . . . . . . . . . . . . . . .  18
      17  . . . . . . . . . . . . . . . . . . . .  17
      16  . . . . . . . . . . . . . . . . . . . .  16
      15  . . . . . . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . . . . . . .  9
       8  . . . . . . . . . . . . . . . . . . . .  8
       7  . . . . . . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . . . . . . .  2
       1  X X X X X X . . . . . . . . . . . . .(O) 1
          a b c d e f g h i j k l m n o p q r s t
      Rule: exact (exactly five). Black (X) to move.
  - prompt: "Black's move: "
    input: load missing.sgf
    expect: |
      Cannot load missing.sgf: there is no such file.
  - given:
      faults:
        missing/game.sgf: No such file or directory (os error 2)
    input: save missing/game.sgf
    expect: |
      Cannot save missing/game.sgf: No such file or directory (os error 2).
  - input: load records/large.psq
    expect: |
      Loaded 4 moves from records/large.psq
          a b c d e f g h i j k l m n o p q r s t u v w x y z
      26  . . . . . . . . . . . . . . . . . . . . . . . . . X  26
      25  . . . . . . . . . . . . . . . . . . . . . . . . . .  25
      24  . . . . . . . . . . . . . . . . . . . . . . . . . .  24
      23  . . . . . . . . . . . . . . . . . . . . . . . . . .  23
      22  . . . . . . . . . . . . . . . . . . . . . . . . . .  22
      21  . . . . . . . . . . . . . . . . . . . . . . . . . .  21
      20  . . . . . . . . . . . . . . . . . . . . . . . . . .  20
      19  . . . . . . . . . . . . . . . . . . . . . . . . . .  19
      18  . . . . . . . . . . . . . . . . . . . . . . . . . .  18
      17  . . . . . . . . . . . . . . . . . . . . . . . . . .  17
      16  . . . . . . . . . . . . . . . . . . . . . . . . . .  16
      15  . . . . . . . . . . . . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . X . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . . . . . . . . . . . . .  9
       8  . . . . . . . . . . . . . . . . . . . . . . . . . .  8
       7  . . . . . . . . . . . . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . . . . . . . . . . . .(O) 1
          a b c d e f g h i j k l m n o p q r s t u v w x y z
      Rule: exact (exactly five). Black (X) to move.
  - input: load game.sgf
    expect: |
      Loaded 9 moves from game.sgf
          a b c d e f g h i j k l m n o
      15  . O . . . . . . . . . . . . .  15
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
       3  O .(X). . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). White (O) to move.
  - prompt: "White's move: "
    input: load records/resigned.sgf
    expect: |
      Loaded 3 moves from records/resigned.sgf
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X . . . . . . .  8
       7  . . . . . .(X). . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  . . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more).
      White resigns. Black wins.
  - prompt: "Play again? (yes/no): "
    input: quit
    expect: Thanks for playing Omok.
    ends: true
