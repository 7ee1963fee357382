"""The grid's practice puzzles."""

from solver.games.grid.puzzles import colouring, obstacle, random_boards
from solver.games.grid.puzzles.puzzle_presenter import PUZZLES
from solver.teaching.puzzle import every_winning_move, which_side

KINDS = (
    which_side(PUZZLES, random_boards.draw_for_side, random_boards.is_sound),
    colouring.KIND,
    every_winning_move(PUZZLES, random_boards.draw_for_moves, random_boards.is_sound),
    obstacle.KIND,
)
