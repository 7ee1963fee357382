"""Searches the grid. Each argument names a mistake to make."""

import sys
from functools import cache

MISTAKES = sys.argv[1:]
STEPS = [(0, 1), (1, 0)] if "no-diagonal" in MISTAKES else [(0, 1), (1, 0), (1, 1)]
FREE = ".#" if "no-obstacles" in MISTAKES else "."

h, w = map(int, input().split())
board = [input() for _ in range(h)]


def wins(r, c):
    near = [(r + dr, c + dc) for dr, dc in STEPS]
    options = [wins(y, x) for y, x in near if y < h and x < w and board[y][x] in FREE]
    return not all(options)


if "no-table" not in MISTAKES:
    wins = cache(wins)
print("First" if wins(0, 0) else "Second")
