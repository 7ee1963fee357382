h, w = map(int, input().split())
board = [input() for _ in range(h)]
# win[r, c]: does the player about to move from here win?
win: dict[tuple[int, int], bool] = {}
for r in range(h, 0, -1):
    for c in range(w, 0, -1):
        if board[r - 1][c - 1] == ".":
            near = [(r, c + 1), (r + 1, c), (r + 1, c + 1)]
            options = [win[p] for p in near if p in win]
            win[r, c] = not all(options)
print("First" if win[1, 1] else "Second")
