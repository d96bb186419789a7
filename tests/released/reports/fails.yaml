args: testing
steps:
  - prompt: "Guess: "
    input: 10
    expect: yes...
    contains: higher
    absent: nope
    ends: true
