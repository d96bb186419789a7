name: the winning guess is not listed
args: testing
steps:
  - input: 11
  - input: 70
  - input: 60
  - input: n
    absent: "60,"
    ends: true
