name: mistakes do not restart the clock, and the third time-out loses
args: arcade --range 1-500 --time-limit 10 --secrets 400
steps:
  - input: 1
  - wait: 9
  - input: 100
    expect: Too low! Try again.
  - wait: 9
    expect: ""
  - input: 100
    expect: 100 has already been guessed.
  - input: many
    expect: Please enter a whole number, or quit.
  - input: 501
    expect: Please enter a number between 1 and 500.
  - wait: 1
    expect: Sorry, you ran out of time!
  - wait: 10
    expect: Sorry, you ran out of time!
  - wait: 10
    contains: [The round is lost. The number was 400., "Success Rate: 0.00%", "Attempts: 4.00"]
  - input: no
    ends: true
