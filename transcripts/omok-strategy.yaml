name: the computer blocks a four and takes a five, and undo returns to the player's turn
args: omok --mode strategy --level 2 --load start.txt --seed 1
given:
  files:
    start.txt: h8 g8 i8 a1 j8 a2
    lost.txt: h8 a1 j8 a2 l8 a3 n8 a4
steps:
  - contains: You are Black (X). The computer is White, at level 2.
  - prompt: "Black's move: "
    input: k8
    contains: [Black plays k8, White plays l8]
  - input: load lost.txt
    contains: Loaded 8 moves from lost.txt
  - input: o15
    contains: [White plays a5, "White wins: a1 a2 a3 a4 a5", " 3 [O]. ."]
  - prompt: "Play again? (yes/no): "
    input: undo
    contains: [Took back o15 a5., Black (X) to move.]
  - prompt: "Black's move: "
    eof: true
    ends: true
