"""Grid and Piece (AtCoder ARC038 B), with other pieces, misère play and sums."""

from solver.core.game import Game
from solver.core.options import Option
from solver.games.grid import reading, strategy
from solver.games.grid.rules import Piece

GAME = Game(
    name="grid",
    options=(
        Option("piece", "rules", "king", tuple(piece.value for piece in Piece)),
        Option("misere", "rules", False),
        Option("pieces", "setup", ("1,1",)),
        Option("numbers", "view", "none", ("none", "distance", "grundy")),
        Option("arrows", "view", False),
        Option("compare", "view", False),
    ),
    read=reading.read,
    write=reading.write,
    verdict=strategy.verdict,
    best_moves=strategy.best_moves,
    details=strategy.details,
)
