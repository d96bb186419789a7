name: commands work at any prompt and cost no guess
args: testing
steps:
  - input: :help
    contains: [Find the number, ":record FILE"]
    ends: false
  - input: 60
    contains: "# of guesses: 1"
  - input: :QUIT
    contains: "games played: 1; won: 1"
    absent: quitter
    ends: true
