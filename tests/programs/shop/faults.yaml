- name: refuses to sell the last one
  replace: wanted > count
  with: wanted >= count
- name: does not save the stock
  replace: "save(stock)\nprint"
  with: print
- name: keeps only the last receipt
  replace: '"receipts.txt", "a"'
  with: '"receipts.txt", "w"'
- name: prints the error on standard output
  replace: ", file=sys.stderr"
  with: ""
- name: charges for one item
  replace: price * wanted
  with: price
