"""Wastes the given number of turns, then wins. Appends each game's replies to the given file."""

import sys

wasted, log = int(sys.argv[1]), sys.argv[2]
piles = list(map(int, input().split()))
print("First", flush=True)
replies, locked = [], None
while True:
    a, b, c = sorted(piles)
    if len(replies) < wasted:
        offer = 3 * c
    else:
        offer = c - b if locked == c and b - a == c - b else 2 * c - a - b
    print(offer, flush=True)
    if (reply := int(input())) <= 0:
        break
    replies.append(reply)
    piles[reply - 1] += offer
    locked = piles[reply - 1]
with open(log, "a") as file:  # noqa: PTH123
    print(*replies, file=file)
