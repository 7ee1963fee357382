"""The grid's practice puzzles."""

from solver.games.grid.presentation.presenter import PRESENTER
from solver.games.grid.puzzles.colouring import ColourTheBoard
from solver.games.grid.puzzles.moves import GridWinningMoves
from solver.games.grid.puzzles.obstacle import AddAnObstacle
from solver.games.grid.puzzles.side import GridSide

KINDS = (GridSide(PRESENTER), ColourTheBoard(), GridWinningMoves(), AddAnObstacle())
