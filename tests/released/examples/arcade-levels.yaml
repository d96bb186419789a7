name: each level has its range, time and score
args: arcade --secrets 10,50,100,-7
steps:
  - prompt: "Enter difficulty level: "
    input: 4
    expect: Please enter 1, 2, 3, a level's name, or a range such as 1-500.
  - input: EASY
    contains: Difficulty set to Easy.
  - prompt: "Enter mode: "
    input: 3
    expect: Please enter 1, 2, or a mode's name.
  - input: Single Player
  - prompt: "Enter your guess: "
    input: 11
    expect: Please enter a number between 1 and 10.
  - wait: 29.9
    expect: ""
  - input: 10
    contains: [right in 1 attempts., "this round: 1.00"]
  - prompt: "Enter your name for the high score board: "
    input: ""
    contains: No scores yet.
  - prompt: &again "Do you want to play again? (yes/no): "
    input: y

  - prompt: "Enter difficulty level: "
    input: 1
    expect: The number that --secrets gives this round is outside 1-10.
  - input: medium
  - prompt: "Enter mode: "
    input: 1
  - prompt: "Enter your guess: "
    input: 0
    expect: Please enter a number between 1 and 50.
  - wait: 19.9
    expect: ""
  - wait: 0.1
    expect: Sorry, you ran out of time!
  - input: 50
    contains: [right in 2 attempts., "this round: 0.85"]
  - prompt: "Enter your name for the high score board: "
    input: ""
  - prompt: *again
    input: yes

  - prompt: "Enter difficulty level: "
    input: 3
  - prompt: "Enter mode: "
    input: 1
  - prompt: "Enter your guess: "
    wait: 10
    expect: Sorry, you ran out of time!
  - input: quit
    contains: ["You gave up. The number was 100.", "Success Rate: 66.67%", "Attempts: 1.33"]
  - prompt: *again
    input: yes

  - prompt: "Enter difficulty level: "
    input: -999-0
    contains: Difficulty set to Custom (-999-0).
  - prompt: "Enter mode: "
    input: 1
  - prompt: "Enter your guess: "
    input: -8
    expect: Too low! Try again.
  - input: 0
    expect: Too high! Try again.
  - input: -7
    contains: "this round: 1.00"
