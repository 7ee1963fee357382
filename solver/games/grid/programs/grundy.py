STEPS = [(0, 1), (1, 0), (1, 1)]
SLIDES = False
PIECES = [(1, 1)]

h, w = map(int, input().split())
board = [input() for _ in range(h)]
grundy: dict[tuple[int, int], int] = {}
for r in range(h, 0, -1):
    for c in range(w, 0, -1):
        if board[r - 1][c - 1] == ".":
            taken = set()
            for dr, dc in STEPS:
                k = 1
                while (p := (r + k * dr, c + k * dc)) in grundy:
                    taken.add(grundy[p])
                    if not SLIDES:
                        break
                    k += 1
            grundy[r, c] = min(set(range(len(taken) + 1)) - taken)
total = 0
for piece in PIECES:
    total ^= grundy[piece]
print("First" if total else "Second")
