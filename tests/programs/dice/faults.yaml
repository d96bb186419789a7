- name: ignores the seed
  replace: int(sys.argv[1])
  with: "1"
- name: keeps the points after a 1
  replace: "print(\"Bust!\")\n            turn = 0"
  with: print("Bust!")
- name: forgets what was banked before
  replace: banked += turn
  with: banked = turn
- name: needs more than 20 points
  replace: banked < 20
  with: banked <= 20
