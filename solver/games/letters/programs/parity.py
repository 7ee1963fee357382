import sys

# The string comes last, with or without its length.
s = sys.stdin.read().split()[-1]
odd = len(s) % 2 == 1
ends_equal = s[0] == s[-1]
print("First" if odd != ends_equal else "Second")
