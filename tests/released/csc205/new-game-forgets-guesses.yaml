name: an earlier game's guess is no repeat
args: testing
steps:
  - input: 11
  - input: 60
  - input: y
  - input: 11
    absent: "already"
