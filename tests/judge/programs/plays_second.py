"""Plays Second, and takes a safe pile whenever there is one."""

piles = list(map(int, input().split()))
print("Second", flush=True)
locked = None
while (offer := int(input())) > 0:
    open_piles = [pile for pile in range(3) if pile != locked]
    locked = min(open_piles, key=lambda pile: piles[pile] + offer in piles)
    piles[locked] += offer
    print(locked + 1, flush=True)
