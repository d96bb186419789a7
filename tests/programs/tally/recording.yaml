steps:
  - expect: ""
  - input: the cat saw
    expect: ""
  - input: ""
    expect: ""
  - input: The bird
    expect: ""
  - eof: true
    expect: |2
         2 the
         1 bird
         1 cat
         1 saw
         5 in all
    status: 0
