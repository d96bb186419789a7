"""Counts the words of its input, and prints the most frequent first."""
import sys
from collections import Counter

counts = Counter(sys.stdin.read().lower().split())
for word, count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
    print(f"{count:4} {word}")
print(f"{sum(counts.values()):4} in all")
