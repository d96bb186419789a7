name: the greeting
steps:
  - expect: hello
  - prompt: "name? "
    input: Ann
    expect: hi Ann
    ends: true
