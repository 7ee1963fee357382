"""The grid's practice puzzles."""

from solver.grid.puzzles.colouring import Colouring
from solver.grid.puzzles.moves import WinningMoves
from solver.grid.puzzles.obstacle import Obstacle
from solver.grid.puzzles.side import ChooseSide

KINDS = (ChooseSide(), Colouring(), WinningMoves(), Obstacle())
