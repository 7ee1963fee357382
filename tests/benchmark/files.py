"""A game in a file, of 10^5 positions and 10^6 moves: the first answer, and a later one."""

from pathlib import Path
from time import perf_counter

from solver.games.from_file.bundle import bundle_of
from solver.games.from_file.loading import load

GAMES = {
    "integers": "start = 100_000\ndef moves(n): return range(max(0, n - 10), n)",
    "pairs": """
start = (315, 315)
def moves(position):
    a, b = position
    for k in range(1, 6):
        if k <= a: yield a - k, b
        if k <= b: yield a, b - k
""",
}


def large_game():
    for name, source in GAMES.items():
        began = perf_counter()
        game = bundle_of(load(Path(f"{name}.py"), source.encode()), name, name).game
        position = game.open(game.start)
        is_known, solved = game.winner(position) is not None, perf_counter()
        game.value(position.play(game.best_move(position)))
        first, later = solved - began, perf_counter() - solved
        yield is_known and first < 5, f"{name}: {first:.1f} s, then {later * 1000:.1f} ms a move"
