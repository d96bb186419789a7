"""A calculator for lines such as `1.5 * 4`. Results need only be right to two decimals."""
import operator
import sys

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}

print("Enter a calculation, or q to quit.")
errors = 0
while (line := input("> ")) != "q":
    try:
        left, symbol, right = line.split()
        result = OPERATORS[symbol](float(left), float(right))
        print("=", result)
    except ZeroDivisionError:
        print("Cannot divide by zero.")
        errors += 1
    except (ValueError, KeyError):
        print("I do not understand that.")
        errors += 1
sys.exit(2 if errors else 0)
