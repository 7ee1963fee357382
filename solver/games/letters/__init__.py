"""Table Football (Codeforces Gym 105002 H), the same game as AtCoder ARC064 D."""

from solver.core.game import Game
from solver.games.letters import reading, strategy

GAME = Game(
    name="letters",
    options=(),
    read=reading.read,
    write=reading.write,
    verdict=strategy.verdict,
    best_moves=strategy.best_moves,
)
