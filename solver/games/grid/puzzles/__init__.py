"""The grid's practice puzzles."""

from solver.games.grid.coach import COACH
from solver.games.grid.puzzles.colouring import Colouring
from solver.games.grid.puzzles.moves import WinningMoves
from solver.games.grid.puzzles.obstacle import Obstacle
from solver.games.grid.puzzles.side import ChooseSide

KINDS = (ChooseSide(COACH), Colouring(), WinningMoves(), Obstacle())
