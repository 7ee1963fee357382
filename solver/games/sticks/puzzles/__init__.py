"""The sticks' practice puzzles."""

from functools import partial

from solver.games.sticks.puzzles import colouring, period, random_rows
from solver.games.sticks.puzzles.puzzle_presenter import PUZZLES
from solver.games.sticks.rules import Sticks
from solver.teaching.puzzle import PuzzleKind, every_winning_move, which_side


def _kinds(*, keeps_large_takes: bool) -> tuple[PuzzleKind[Sticks], ...]:
    draw = partial(random_rows.draw, keeps_large_takes=keeps_large_takes)
    return (
        which_side(PUZZLES, partial(draw, share_winning=0.5), random_rows.is_sound),
        # With three takes, each of them and "none" are then the answer equally often.
        every_winning_move(PUZZLES, partial(draw, share_winning=0.75), random_rows.is_sound),
        colouring.KIND,
        period.KIND,
    )


KINDS = _kinds(keeps_large_takes=True)
FORMER_KINDS = (_kinds(keeps_large_takes=False),)
