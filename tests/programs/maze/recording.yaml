steps:
  - expect: |
      #####
      #@ ##
      ## E#
      #####
  - keys: "\x1b[A"
    expect: Ouch, a wall.
  - keys: "d"
    expect: |
      #####
      # @##
      ## E#
      #####
  - keys: "x"
    expect: ""
  - keys: "\x1b[B"
    expect: |
      #####
      #  ##
      ##@E#
      #####
  - keys: "\x1b[C"
    expect: |
      #####
      #  ##
      ## @#
      #####
      Out in 3 steps!
    status: 0
