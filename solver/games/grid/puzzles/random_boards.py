"""What the grid's puzzles share: boards that suit a level."""

from collections.abc import Iterator
from random import Random

from solver.core.errors import InputError
from solver.core.messages import _
from solver.core.options import Settings
from solver.games.grid import strategy
from solver.games.grid.board import Cell
from solver.games.grid.presentation import cell_colours
from solver.games.grid.presentation.examples import USUAL_OBSTACLES, random_board
from solver.games.grid.presentation.figures import BoardFigure
from solver.games.grid.rules import Grid, Piece
from solver.teaching.puzzle import Puzzle, PuzzleKind

_LARGEST_SIDE = 10
SIDES_BY_LEVEL = {1: (3, 4), 2: (5, 6), 3: (7, 8)}


class GridKind(PuzzleKind[Grid]):
    def is_sound(self, puzzle: Puzzle[Grid]) -> bool:
        grid = puzzle.position
        small = max(grid.board.height, grid.board.width) <= _LARGEST_SIDE
        return small and not (grid.several or grid.outcome() or puzzle.games[0].moves)


def grids(
    level: int,
    rng: Random,
    rules: Settings,
    sides: tuple[int, int],
    obstacles: float = USUAL_OBSTACLES,
) -> Iterator[Grid]:
    """Endless boards with an obstacle, a choice at the start and a game that is not too short."""
    while True:
        board = random_board(rng, rng.randint(*sides), rng.randint(*sides), obstacles)
        grid = Grid(board, piece=Piece(rules["piece"]), misere=rules["misere"])
        if (
            "#" in "".join(board.rows)
            and len({move.direction for move in grid.legal_moves()}) > 1
            and strategy.solution(grid).distances[grid.pieces[0]] > level
        ):
            yield grid


def free_cell(grid: Grid, action: str) -> Cell:
    cell = Cell.read(action)
    if not grid.board.is_free(cell):
        raise InputError(_("{cell} is not a free cell.", cell=cell))
    return cell


def unsolved(grid: Grid) -> BoardFigure:
    return BoardFigure(grid, cell_colours.bare(grid))
