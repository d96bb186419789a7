name: the tenth guess can still win
args: testing
steps:
  - input: 1 2 3 4
    absent: higher
  - input: 61
    expect: nope... lower
  - input: 6 7 8 9
  - input: 60
    expect: |
      you're a winner... # of guesses: 10
  - input: n
    contains: "...guesses in ascending order: 1,2,3,4,6,7,8,9,61,"
