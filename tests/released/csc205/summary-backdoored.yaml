name: the summary says for each game whether -314 was used
args: testing
steps:
  - input: -314
  - input: 60
  - input: y
  - input: 60
  - input: n
    contains: ["backdoored: true", "backdoored: false"]
