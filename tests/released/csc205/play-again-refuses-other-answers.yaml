name: any other answer is asked again, as the example session shows
args: testing
steps:
  - input: 60
  - input: w
    contains: "*** invalid input -- must be n or y"
  - input: n
    ends: true
