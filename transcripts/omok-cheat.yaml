name: cheat mode and hints say why
args: omok --mode human --load three.txt
given:
  files:
    three.txt: h8 h9 i8 o1 j8
    four.txt: h8 g8 i8 a1 j8 a2 k8
steps:
  - input: hint
    contains: [stops an open three, "*"]
  - input: a1
    absent: [Suggestion, "*"]
  - input: cheat
    contains: [Cheat mode is on., starts a forced win]
  - input: load four.txt
    contains: ["Suggestion: l8 blocks a four.", "O X X X(X)* ."]
  - input: a3
    contains: "Suggestion: l8 makes five."
  - input: cheat
    expect: Cheat mode is off.
  - input: o1
    absent: [Suggestion, "*"]
