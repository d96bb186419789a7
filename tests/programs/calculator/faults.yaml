- name: divides without a remainder
  replace: operator.truediv
  with: operator.floordiv
- name: rounds to one decimal
  replace: print("=", result)
  with: print("=", round(result, 1))
- name: loses the sign
  replace: print("=", result)
  with: print("=", abs(result))
- name: crashes on a division by zero
  replace: except ZeroDivisionError
  with: except OverflowError
- name: always ends with status 0
  replace: 2 if errors else 0
  with: "0"
