"""Pig for one player: reach 20 points, but a 1 loses the points of the turn.

The assignment prescribes the generator, so that a seed means the same in every language.
"""
import random
import sys

state = int(sys.argv[1]) if len(sys.argv) > 1 else random.randrange(2**31)


def roll():
    global state
    state = (state * 1103515245 + 12345) % 2**31
    return state // 65536 % 6 + 1


banked = turn = 0
while banked < 20:
    answer = input(f"Banked {banked}, turn {turn}. Roll or hold (r/h)? ")
    if answer == "r":
        die = roll()
        print(f"You rolled a {die}.")
        if die == 1:
            print("Bust!")
            turn = 0
        else:
            turn += die
    elif answer == "h":
        banked += turn
        turn = 0
print(f"You win with {banked} points!")
