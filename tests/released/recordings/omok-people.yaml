args: omok --seed 2264183519
steps:
  - expect: |
      Omok: get five in a row. Type a point such as h8, or help.
      Choose mode:
      - 1: Human game, between two people
      - 2: Strategy game, against the computer
  - prompt: "Enter mode: "
    input: human
    expect: |2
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
  - prompt: "Black's move: "
    input: help
    expect: |
      Take turns to place a stone: Black is X, and White is O. Five in a row win.
      A move is a column and then a row, as in h8, h 8, 8 8 or 8,8. Row 1 is at the bottom.
      On the board, (X) is the last move, * a suggestion and [X] part of the winning row.
        hint           suggest a move, once
        cheat          suggest a move before each turn; again to stop
        undo           go back to your last turn
        resign         give this game up
        save FILE      save the game: as .sgf, as .psq, or else as a list of moves
        load FILE      load a game
        help           show this help
        quit           leave
  - input: ":help"
    expect: |
      Take turns to place a stone: Black is X, and White is O. Five in a row win.
      A move is a column and then a row, as in h8, h 8, 8 8 or 8,8. Row 1 is at the bottom.
      On the board, (X) is the last move, * a suggestion and [X] part of the winning row.
        hint           suggest a move, once
        cheat          suggest a move before each turn; again to stop
        undo           go back to your last turn
        resign         give this game up
        save FILE      save the game: as .sgf, as .psq, or else as a list of moves
        load FILE      load a game
        help           show this help
        quit           leave
      At any prompt:
        :help          show this help
        :quit          leave, as Ctrl-D and Ctrl-C do
        :record FILE   save everything so far as a transcript
  - input: H8
    expect: |
      Black plays h8
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . .  9
       8  . . . . . . .(X). . . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  . . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). White (O) to move.
  - prompt: "White's move: "
    input: h8
    expect: h8 is already taken.
  - input: z99
    expect: |
      That point is off the board: columns are a to o, and rows 1 to 15.
  - input: what
    expect: That is not a move or a command. Type a point such as h8, or help.
  - input: 8 9
    expect: |
      White plays h9
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . .(O). . . . . . .  9
       8  . . . . . . . X . . . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  . . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - prompt: "Black's move: "
    input: undo
    expect: |
      Took back h9.
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . . . . . . . .  9
       8  . . . . . . .(X). . . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  . . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). White (O) to move.
  - prompt: "White's move: "
    input: 9,9
    expect: |
      White plays i9
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . .(O). . . . . .  9
       8  . . . . . . . X . . . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  . . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - prompt: "Black's move: "
    input: i8
    expect: |
      Black plays i8
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X(X). . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  . . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). White (O) to move.
  - prompt: "White's move: "
    input: a1
    expect: |
      White plays a1
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X X . . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1 (O). . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - prompt: "Black's move: "
    input: j8
    expect: |
      Black plays j8
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X X(X). . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  . . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). White (O) to move.
  - prompt: "White's move: "
    input: a2
    expect: |
      White plays a2
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X X X . . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2 (O). . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - prompt: "Black's move: "
    input: k8
    expect: |
      Black plays k8
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X X X(X). . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3  . . . . . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). White (O) to move.
  - prompt: "White's move: "
    input: a3
    expect: |
      White plays a3
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X X X X . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3 (O). . . . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - prompt: "Black's move: "
    input: l8
    expect: |
      Black plays l8
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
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
  - prompt: "Play again? (yes/no): "
    input: undo
    expect: |
      Took back l8.
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X X X X . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3 (O). . . . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more). Black (X) to move.
  - prompt: "Black's move: "
    input: resign
    expect: |2
          a b c d e f g h i j k l m n o
      15  . . . . . . . . . . . . . . .  15
      14  . . . . . . . . . . . . . . .  14
      13  . . . . . . . . . . . . . . .  13
      12  . . . . . . . . . . . . . . .  12
      11  . . . . . . . . . . . . . . .  11
      10  . . . . . . . . . . . . . . .  10
       9  . . . . . . . . O . . . . . .  9
       8  . . . . . . . X X X X . . . .  8
       7  . . . . . . . . . . . . . . .  7
       6  . . . . . . . . . . . . . . .  6
       5  . . . . . . . . . . . . . . .  5
       4  . . . . . . . . . . . . . . .  4
       3 (O). . . . . . . . . . . . . .  3
       2  O . . . . . . . . . . . . . .  2
       1  O . . . . . . . . . . . . . .  1
          a b c d e f g h i j k l m n o
      Rule: freestyle (five or more).
      Black resigns. White wins.
  - prompt: "Play again? (yes/no): "
    input: quit
    expect: Thanks for playing Omok.
    ends: true
