name: records, and the exact rule that one of them brings
args: omok --mode human
given:
  files:
    exact.sgf: (;GM[4]SZ[20]RU[1];B[at];W[aa];B[bt];W[ca];B[ct];W[ea];B[et];W[ga];B[ft];W[ia])
    cut.sgf: (;GM[4];B[hh];W[i
steps:
  - input: load exact.sgf
    contains: "Rule: exact (exactly five). Black (X) to move."
  - input: d1
    contains: [" 1  X X X(X)X X . . .", White (O) to move.]
  - input: load cut.sgf
    expect: "Cannot load cut.sgf: it is cut off at move 2."
  - input: load missing.sgf
    expect: "Cannot load missing.sgf: there is no such file."
  - input: save cut.sgf
  - prompt: "cut.sgf exists. Overwrite it? (yes/no): "
    input: yes
    expect: Saved 11 moves in cut.sgf
  - prompt: "White's move: "
    input: load cut.sgf
    contains: Loaded 11 moves
