- name: waits for Enter
  replace: tty.setraw(sys.stdin)
  with: pass
- name: swaps the up and down arrows
  replace: '"[A": "w", "[B": "s"'
  with: '"[A": "s", "[B": "w"'
- name: walks through walls
  replace: == "#"
  with: == "X"
- name: counts a bump as a step
  replace: print("Ouch, a wall.")
  with: print("Ouch, a wall."); steps += 1
