- name: reads only the first line
  replace: sys.stdin.read()
  with: sys.stdin.readline()
- name: stops at an empty line
  replace: sys.stdin.read()
  with: '" ".join(iter(input, ""))'
- name: tells upper from lower case
  replace: .lower()
  with: ""
- name: leaves ties in the order of the input
  replace: (-item[1], item[0])
  with: -item[1]
- name: counts each word once in the total
  replace: sum(counts.values())
  with: len(counts)
