"""What the grid's puzzles share: boards that suit a level."""

from collections.abc import Iterator
from random import Random

from solver.core.errors import InputError
from solver.core.messages import _
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.grid import GAME, strategy
from solver.games.grid.board import Cell
from solver.games.grid.presentation.examples import USUAL_OBSTACLES, random_board
from solver.games.grid.rules import DIAGONAL, DOWN, RIGHT, Direction, Grid, Piece
from solver.teaching.puzzle import Games, Puzzle

_LARGEST_SIDE = 10
_SIDES_BY_LEVEL = {1: (3, 4), 2: (5, 6), 3: (7, 8)}
# All that a king allows: its diagonal move and a straight one cannot both win.
_ANSWERS: tuple[set[Direction], ...] = ({RIGHT}, {DOWN}, {DIAGONAL}, {RIGHT, DOWN}, set())


def is_sound(puzzle: Puzzle[Grid]) -> bool:
    grid = puzzle.position
    small = max(grid.board.height, grid.board.width) <= _LARGEST_SIDE
    return small and not (grid.several or grid.outcome() or puzzle.record.moves)


def draw_for_side(level: int, rng: Random, rules: Settings) -> Games[Grid]:
    first_wins = rng.random() < 0.5
    drawn = grids(level, rng, rules, _SIDES_BY_LEVEL[level])
    grid = next(grid for grid in drawn if strategy.mover_wins(grid) == first_wins)
    return (Record.replay(GAME, grid),)


def draw_for_moves(level: int, rng: Random, rules: Settings) -> Games[Grid]:
    directions = set(Piece(rules["piece"]).directions)
    answer = rng.choice([answer for answer in _ANSWERS if answer <= directions])
    grid = next(
        grid
        for grid in grids(level, rng, rules, _SIDES_BY_LEVEL[level])
        if {move.direction for move in grid.legal_moves()} == directions
        and {move.direction for move in strategy.winning_moves(grid)} == answer
    )
    return (Record.replay(GAME, grid),)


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
