compare: { tolerance: 0.01 }
steps:
  - expect: Enter a calculation, or q to quit.
  - prompt: "> "
    input: 0.1 + 0.2
    expect: |
      = 0.30000000000000004
  - input: 2 / 3
    expect: |
      = 0.6666666666666666
  - input: 1.5 - 4
    expect: |
      = -2.5
  - input: 1 / 0
    expect: Cannot divide by zero.
  - input: hello
    expect: I do not understand that.
  - input: q
    expect: ""
    status: 2
