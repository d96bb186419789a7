- program: classic
  name: allows an eleventh guess
  replace: len(wrong) == 10
  with: len(wrong) == 11
  shortest: 10
- program: classic
  name: offers a fifth game
  replace: len(games) == 4
  with: len(games) == 5
  shortest: 7
- program: classic
  name: miscounts three rounds with mixed results
  replace: "lost: {lost};"
  with: "lost: {lost + (won and lost and quit)};"
  shortest: 15
- program: classic
  name: takes 206
  replace: guess > 205
  with: guess > 206
  shortest: 1
- program: classic
  name: remembers only the last three guesses
  replace: "elif guess in wrong:"
  with: "elif guess in wrong[-3:]:"
  shortest: 5
- program: classic
  name: sorts the guesses as text
  replace: sorted(wrong)
  with: sorted(wrong, key=str)
  shortest: 4
- program: classic
  name: hints one guess late
  replace: len(wrong) >= 5
  with: len(wrong) > 5
  shortest: 5
- program: classic
  name: truncates the percentage
  replace: 100 * won / len(games)
  with: 10000 * won // len(games) / 100
  shortest: 6
- program: shop
  name: crashes on an unknown choice
  replace: print("Please choose 1, 2 or 3.")
  with: print("Please choose 1, 2 or 3." if int(choice) else "")
  shortest: 1
- program: shop
  name: sells one more than there is
  replace: wanted > count
  with: wanted > count + 1
  shortest: 3
- program: shop
  name: drops a sold-out item from the file only when all are gone
  replace: "save(stock)\nprint"
  with: "save(stock if any(count for _, count in stock.values()) else {})\nprint"
  shortest: 7
- program: calculator
  name: multiplies without the sign
  replace: operator.mul
  with: "lambda a, b: abs(a * b)"
  shortest: 1
- program: calculator
  name: crashes on an unknown operator
  replace: (ValueError, KeyError)
  with: ValueError
  shortest: 1
- program: calculator
  name: ends with the number of errors
  replace: 2 if errors else 0
  with: errors
  shortest: 2
- program: tally
  name: cuts long words
  replace: "{count:4} {word}"
  with: "{count:4} {word[:10]}"
  shortest: 2
- program: tally
  name: prints only the ten most frequent
  replace: "(-item[1], item[0])):"
  with: "(-item[1], item[0]))[:10]:"
  shortest: 2
- program: dice
  name: takes any other answer for a hold
  replace: elif answer == "h"
  with: else
  shortest: 2
- program: dice
  name: loses banked points on a bust
  replace: "print(\"Bust!\")\n            turn = 0"
  with: "print(\"Bust!\")\n            turn = banked = 0"
  shortest: 3
- program: maze
  name: moves two to the left
  replace: '"a": (0, -1)'
  with: '"a": (0, -2)'
  shortest: 2
- program: maze
  name: gives up with status 0
  replace: sys.exit("You gave up.")
  with: sys.exit(print("You gave up.", file=sys.stderr))
  shortest: 1
