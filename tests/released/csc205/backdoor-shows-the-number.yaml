name: -314 shows the number
args: testing
steps:
  - input: -314
    contains: "...the number is 60"
    absent: ["invalid", "nope"]
