# Kept by an update.
args: testing
steps:
  - input: 10
    expect: nope...
