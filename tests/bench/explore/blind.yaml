# For classic, `shortest` counts one word to a line.
- program: classic
  name: accepts a guess of zero
  replace: "guess < 1:"
  with: "guess < 0:"
  shortest: 1
- program: classic
  name: remembers only the last wrong guess
  replace: "guess in wrong:\n            print(\"you"
  with: "wrong and guess == wrong[-1]:\n            print(\"you"
  shortest: 3
- program: classic
  name: sorts the guesses as text
  replace: "sorted(wrong)"
  with: "sorted(wrong, key=str)"
  shortest: 4
- program: classic
  name: keeps the wrong guesses of earlier rounds
  replace: "def play(number):\n    wrong, backdoored = [], False"
  with: "def play(number, wrong=[]):\n    backdoored = False"
  shortest: 4
- program: classic
  name: starts the hints one guess late
  replace: "len(wrong) >= 5"
  with: "len(wrong) > 5"
  shortest: 5
- program: classic
  name: truncates the winning percentage
  replace: "100 * won / len(games)"
  with: "10000 * won // len(games) / 100"
  shortest: 6
- program: classic
  name: allows a fifth game
  replace: "len(games) == 4"
  with: "len(games) > 4"
  shortest: 7
- program: classic
  name: allows an eleventh guess
  replace: "len(wrong) == 10"
  with: "len(wrong) > 10"
  shortest: 10
- program: shop
  name: quits on an unknown choice
  replace: "print(\"Please choose 1, 2 or 3.\")"
  with: "break"
  shortest: 1
- program: shop
  name: sells after saying that too few are left
  replace: "left.\")\n        return"
  with: "left.\")"
  shortest: 3
- program: shop
  name: checks a sale against the stock on disk
  replace: "price, count = stock[name]"
  with: "price, count = load()[name]"
  shortest: 6
- program: calculator
  name: adds instead of multiplying
  replace: "operator.mul"
  with: "operator.add"
  shortest: 1
- program: calculator
  name: crashes on an unknown operator
  replace: "except (ValueError, KeyError):"
  with: "except ValueError:"
  shortest: 1
- program: calculator
  name: does not count a division by zero as an error
  replace: "zero.\")\n        errors += 1"
  with: "zero.\")"
  shortest: 2
- program: tally
  name: counts a word inside longer words
  replace: "counts = Counter(sys.stdin.read().lower().split())"
  with: "text = sys.stdin.read().lower()\ncounts = {word: text.count(word) for word in text.split()}"
  shortest: 2
- program: tally
  name: drops words that are not all letters
  replace: "sys.stdin.read().lower().split()"
  with: "filter(str.isalpha, sys.stdin.read().lower().split())"
  shortest: 2
- program: dice
  name: loses the banked points too after a 1
  replace: "print(\"Bust!\")\n            turn = 0"
  with: "print(\"Bust!\")\n            banked = turn = 0"
  shortest: 3
- program: dice
  name: wins only with exactly 20 points
  replace: "banked < 20"
  with: "banked != 20"
  shortest: 8
- program: maze
  name: walks right on the left arrow
  replace: "\"[D\": \"a\""
  with: "\"[D\": \"d\""
  shortest: 1
- program: maze
  name: walks down instead of up
  replace: "\"w\": (-1, 0)"
  with: "\"w\": (1, 0)"
  shortest: 2
