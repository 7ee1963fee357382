h, w = map(int, input().split())
board = [input() for _ in range(h)]
# Does the player to move from here win?
win: dict[tuple[int, int], bool] = {}
for r in range(h, 0, -1):
    for c in range(w, 0, -1):
        if board[r - 1][c - 1] == "#":
            continue
        options = []
        for dr, dc in (0, 1), (1, 0), (1, 1):
            if (r + dr, c + dc) in win:
                options.append(win[r + dr, c + dc])
        win[r, c] = not all(options)
print("First" if win[1, 1] else "Second")
