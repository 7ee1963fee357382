piles = list(map(int, input().split()))
print("First", flush=True)
locked = None  # the size of the locked pile
while True:
    a, b, c = sorted(piles)
    y = 2 * c - a - b
    if locked == c and b - a == c - b:
        y = c - b
    print(y, flush=True)
    reply = int(input())
    if reply <= 0:
        break
    piles[reply - 1] += y
    locked = piles[reply - 1]
