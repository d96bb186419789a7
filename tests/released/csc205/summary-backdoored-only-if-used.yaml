name: a game without -314 is not backdoored
args: testing
steps:
  - input: 60
  - input: n
    absent: "backdoored: true"
    ends: true
