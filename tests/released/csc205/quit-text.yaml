name: the quitter's message
args: testing
steps:
  - input: -1
    contains: "you're a quitter... the number was 60"
    absent: ["invalid", "nope"]
