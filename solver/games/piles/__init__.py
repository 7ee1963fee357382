"""Integer Game (Codeforces 1375F)."""

from solver.core.game import Game
from solver.core.options import Option
from solver.games.piles import reading, strategy
from solver.games.piles.rules import MOST_TURNS

GAME = Game(
    name="piles",
    options=(
        Option("turns", "rules", MOST_TURNS, range(1, MOST_TURNS + 1)),
        Option("locked", "setup", 0, range(1, 4)),
    ),
    read=reading.read,
    write=reading.write,
    verdict=strategy.verdict,
    best_moves=strategy.best_moves,
)
