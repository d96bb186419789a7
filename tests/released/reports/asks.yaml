steps:
  - prompt: "name? "
    ends: false
