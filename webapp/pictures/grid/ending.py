"""Cells with no move, and the sign that says who is stuck on one."""

from typing import NamedTuple

from solver.core.position import Player
from solver.games.grid.presentation.figures import BoardFigure, dead_ends
from webapp.pictures.game_result import who_is_stuck, who_wins
from webapp.pictures.grid import paths
from webapp.pictures.grid.timing import Timing
from webapp.pictures.grid.window import CellWindow
from webapp.pictures.timeline import arrival


class Blocked(NamedTuple):
    shafts: str
    ends: str
    crosses: str
    is_passing: bool
    motion: str


class Sign(NamedTuple):
    who_is_stuck: str
    who_wins: str
    motion: str


def blocked_moves(figure: BoardFigure, window: CellWindow, timing: Timing) -> list[Blocked]:
    grid, stuck = figure.grid, tuple(filter(window.__contains__, figure.stuck))
    groups = [(stuck, False, arrival(timing.outlook))] + [
        (dead_ends(grid, cells), True, timing.trial_of(moment))
        for moment, cells in timing.tried_cells().items()
    ]
    return [
        Blocked(*paths.stubs(cells, grid.piece.directions), is_passing, motion)
        for cells, is_passing, motion in groups
        if cells
    ]


def sign(figure: BoardFigure, you: Player | None, timing: Timing) -> Sign | None:
    """None while the game goes on."""
    if not figure.shows_the_end:
        return None
    grid = figure.grid
    winner = grid.to_move if grid.misere else grid.to_move.other
    return Sign(who_is_stuck(grid.to_move, you), who_wins(winner, you), arrival(timing.landing))
