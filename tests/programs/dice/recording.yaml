args: 425
steps:
  - expect: ""
  - prompt: "Banked 0, turn 0. Roll or hold (r/h)? "
    input: r
    expect: You rolled a 5.
  - prompt: "Banked 0, turn 5. Roll or hold (r/h)? "
    input: r
    expect: |
      You rolled a 1.
      Bust!
  - prompt: "Banked 0, turn 0. Roll or hold (r/h)? "
    input: r
    expect: You rolled a 5.
  - prompt: "Banked 0, turn 5. Roll or hold (r/h)? "
    input: r
    expect: You rolled a 3.
  - prompt: "Banked 0, turn 8. Roll or hold (r/h)? "
    input: h
    expect: ""
  - prompt: "Banked 8, turn 0. Roll or hold (r/h)? "
    input: r
    expect: You rolled a 6.
  - prompt: "Banked 8, turn 6. Roll or hold (r/h)? "
    input: r
    expect: You rolled a 6.
  - prompt: "Banked 8, turn 12. Roll or hold (r/h)? "
    input: h
    expect: You win with 20 points!
    status: 0
