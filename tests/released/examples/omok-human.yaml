name: two people, every spelling of a move, mistakes, undo and resignation
args: omok
steps:
  - contains: ["1: Human game", "2: Strategy game"]
  - prompt: "Enter mode: "
    input: HUMAN
    contains: "Rule: freestyle (five or more). Black (X) to move."
  - prompt: "Black's move: "
    input: undo
    expect: There is nothing to undo.
  - input: H8
    contains: [Black plays h8, " 8  . . . . . . .(X). . . . . . .  8"]
  - prompt: "White's move: "
    input: h8
    expect: h8 is already taken.
  - input: p1
    expect: "That point is off the board: columns are a to o, and rows 1 to 15."
  - input: eight
    expect: That is not a move or a command. Type a point such as h8, or help.
  - input: h 9
    contains: White plays h9
  - prompt: "Black's move: "
    input: 9 1
    contains: Black plays i1
  - prompt: "White's move: "
    input: 1,15
    contains: [White plays a15, "15 (O). ."]
  - prompt: "Black's move: "
    input: undo
    contains: [Took back a15., White (O) to move.]
  - prompt: "White's move: "
    input: resign
    contains: White resigns. Black wins.
  - prompt: "Play again? (yes/no): "
    input: yes
    contains: Black (X) to move.
    absent: ["X .", "X)."]
  - prompt: "Black's move: "
    input: quit
    ends: true
