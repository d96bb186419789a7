name: any argument turns test mode on
args: anything
steps:
  - input: 60
    absent: "nope"
  - input: n
    ends: true
