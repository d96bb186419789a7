"""Walk to the exit with the arrow keys or w, a, s and d. No key needs Enter."""
import sys
import termios
import tty

MAZE = ["#####", "#  ##", "## E#", "#####"]
MOVES = {"w": (-1, 0), "s": (1, 0), "a": (0, -1), "d": (0, 1)}
ARROWS = {"[A": "w", "[B": "s", "[C": "d", "[D": "a"}


def read_key():
    settings = termios.tcgetattr(sys.stdin)
    try:
        tty.setraw(sys.stdin)
        key = sys.stdin.read(1)
        return ARROWS.get(sys.stdin.read(2)) if key == "\x1b" else key
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, settings)


def draw(row, column):
    for number, line in enumerate(MAZE):
        print(line[:column] + "@" + line[column + 1 :] if number == row else line)


row, column, steps = 1, 1, 0
draw(row, column)
while MAZE[row][column] != "E":
    key = read_key()
    if key == "q":
        sys.exit("You gave up.")
    if key not in MOVES:
        continue
    down, right = MOVES[key]
    if MAZE[row + down][column + right] == "#":
        print("Ouch, a wall.")
        continue
    row, column, steps = row + down, column + right, steps + 1
    draw(row, column)
print(f"Out in {steps} steps!")
