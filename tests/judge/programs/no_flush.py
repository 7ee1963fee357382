"""Reads with readline, because input() would flush for it."""

import sys

a, b, c = sorted(map(int, sys.stdin.readline().split()))
print("First")
print(2 * c - a - b)
sys.stdin.readline()
