"""A shop that keeps its stock in stock.txt, and writes a receipt for each sale."""
import sys
from datetime import datetime


def load():
    stock = {}
    with open("stock.txt") as file:
        for line in file:
            name, price, count = line.strip().split(",")
            stock[name] = [float(price), int(count)]
    return stock


def save(stock):
    with open("stock.txt", "w") as file:
        for name, (price, count) in stock.items():
            file.write(f"{name},{price:.2f},{count}\n")


def sell(stock):
    name = input("Item: ")
    if name not in stock:
        print(f"Error: no such item: {name}", file=sys.stderr)
        return
    wanted = int(input("How many? "))
    price, count = stock[name]
    if wanted > count:
        print(f"Only {count} left.")
        return
    stock[name][1] -= wanted
    print(f"That is ${price * wanted:.2f}.")
    with open("receipts.txt", "a") as file:
        file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} sold {wanted} {name}\n")


stock = load()
while True:
    print("1) List  2) Sell  3) Quit")
    choice = input("Choice: ")
    if choice == "1":
        for name, (price, count) in stock.items():
            print(f"{name:<8}{price:>6.2f}{count:>4}")
    elif choice == "2":
        sell(stock)
    elif choice == "3":
        break
    else:
        print("Please choose 1, 2 or 3.")
save(stock)
print("Goodbye!")
