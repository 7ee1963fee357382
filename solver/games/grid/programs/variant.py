STEPS = [(0, 1), (1, 0), (1, 1)]
SLIDES = False
MISERE = False
START = (1, 1)

h, w = map(int, input().split())
board = [input() for _ in range(h)]
# Does the player to move from here win?
win: dict[tuple[int, int], bool] = {}
for r in range(h, 0, -1):
    for c in range(w, 0, -1):
        if board[r - 1][c - 1] == ".":
            options = []
            for dr, dc in STEPS:
                k = 1
                while (p := (r + k * dr, c + k * dc)) in win:
                    options.append(win[p])
                    if not SLIDES:
                        break
                    k += 1
            win[r, c] = not all(options) if options else MISERE
print("First" if win[START] else "Second")
