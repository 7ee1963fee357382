"""The sticks' practice puzzles."""

from functools import partial

from solver.games.sticks.puzzles import colouring, period
from solver.games.sticks.puzzles.puzzle_presenter import PUZZLES
from solver.games.sticks.puzzles.random_rows import draw, is_sound
from solver.teaching.puzzle import every_winning_move, which_side

KINDS = (
    which_side(PUZZLES, partial(draw, share_winning=0.5), is_sound),
    # With three takes, each of them and "none" are then the answer equally often.
    every_winning_move(PUZZLES, partial(draw, share_winning=0.75), is_sound),
    colouring.KIND,
    period.KIND,
)
