"""A right solution to the assignment."""

import random
import sys

words = []


def ask(prompt):
    print(prompt, end="", flush=True)
    while not words:
        words.extend((sys.stdin.readline() or sys.exit()).split())
    return words.pop(0)


def play(number):
    wrong, backdoored = [], False
    while True:
        try:
            guess = int(ask("enter a guess between 1 and 205 (-1 to quit): "))
        except ValueError:
            print("*** invalid input -- must be an whole number")
            continue
        if guess == -1:
            print(f"you're a quitter... the number was {number}")
            return "Quit", number, wrong, backdoored
        if guess == -314:
            backdoored = True
            print(f"...the number is {number}")
        elif guess < 1:
            print("*** invalid input -- must be greater than 0")
        elif guess > 205:
            print("*** invalid input -- must be less than 206")
        elif guess == number:
            print(f"you're a winner... # of guesses: {len(wrong) + 1}")
            return "Won", number, wrong, backdoored
        elif guess in wrong:
            print("you've already guessed that wrong guess...")
        else:
            wrong.append(guess)
            if len(wrong) == 10:
                print(f"too many guesses entered... the number was {number}")
                return "Lost", number, wrong, backdoored
            hint = " higher" if guess < number else " lower"
            print("nope..." + (hint if len(wrong) >= 5 else ""))


def plays_again():
    while (answer := ask("Do you want to play again (n or y)? ")) not in ("y", "n"):
        print("*** invalid input -- must be n or y")
    return answer == "y"


testing = len(sys.argv) > 1
print("*** Hello! Have fun playing the CSC205AA guessing game. ***")
games = []
while True:
    games.append(play(60 if testing else random.randint(1, 205)))
    if len(games) == 4:
        print("Maximum number (4) of games", "played." if testing else "have been played.")
        break
    if not plays_again():
        break

print("*** Thanks for playing the CSC205AA guessing game. ***")
won, lost, quit = (sum(game[0] == end for game in games) for end in ("Won", "Lost", "Quit"))
print(f"games played: {len(games)}; won: {won}; lost: {lost}; quit: {quit};", end=" ")
print(f"winning pct.: {100 * won / len(games):.2f}%")
for place, (end, number, wrong, backdoored) in enumerate(games, 1):
    count = len(wrong) + (end == "Won")
    print(f"game {place}: {end}; the number was: {number}; #guesses: {count};", end=" ")
    print(f"backdoored: {str(backdoored).lower()}")
    if wrong:
        print("...guesses in ascending order:", "".join(f"{guess}," for guess in sorted(wrong)))
