"""Cells with no move, and the sign that says who is stuck on one."""

from itertools import product
from typing import NamedTuple

from solver.core.messages import _
from solver.core.position import Player
from solver.games.grid.figures import BoardFigure, dead_ends
from webapp.pictures.drawing import Box, text_width
from webapp.pictures.film import arrival
from webapp.pictures.grid import paths
from webapp.pictures.grid.timing import Timing
from webapp.pictures.grid.window import Window

# In lines of its text.
_SIGN_HEIGHT = 3.1
# From the middle of the piece, clear of its blocked moves.
_SIGN_GAP = 29


class Blocked(NamedTuple):
    shafts: str
    ends: str
    crosses: str
    is_passing: bool
    motion: str


class Sign(NamedTuple):
    box: Box
    size: float
    who_is_stuck: str
    who_wins: str


def blocked_moves(figure: BoardFigure, window: Window, timing: Timing) -> list[Blocked]:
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


def sign(
    figure: BoardFigure, window: Window, area: Box, size: float, you: Player | None
) -> Sign | None:
    """None while the game goes on, or if the board has no room for it."""
    if not figure.shows_the_end or figure.cell_of_interest() not in window:
        return None
    grid = figure.grid
    winner = grid.to_move if grid.misere else grid.to_move.other
    lines = _who_is_stuck(grid.to_move, you), _who_wins(winner, you)
    width, height = text_width(max(lines, key=len), size), _SIGN_HEIGHT * size
    box = _place(figure, area, round(width), round(height))
    return Sign(box, size, *lines) if box else None


def _place(figure: BoardFigure, area: Box, width: int, height: int) -> Box | None:
    """Beside the piece, hiding no piece and as little of the trail as it can."""
    x, y = paths.centre(figure.cell_of_interest())
    lefts = (x - width / 2, x - _SIGN_GAP - width, x + _SIGN_GAP)
    tops = (y - height / 2, y - _SIGN_GAP - height, y + _SIGN_GAP)
    pieces = list(map(paths.centre, figure.stuck))
    stops = [paths.centre(move.origin) for move in figure.trail]

    def within(start: float, length: float, first: float, room: float) -> float:
        return max(first + 1, min(start, first + room - length - 1))

    def hidden(points: list[tuple[int, int]], box: Box) -> int:
        reach = paths.UNIT / 3
        return sum(
            -reach < px - box.x < width + reach and -reach < py - box.y < height + reach
            for px, py in points
        )

    boxes = [
        Box(
            within(left, width, area.x, area.width),
            within(top, height, area.y, area.height),
            width,
            height,
        )
        for top, left in product(tops, lefts)
    ]
    fits = width < area.width and height < area.height
    clear = [box for box in boxes if fits and not hidden(pieces, box)]
    return min(clear, key=lambda box: hidden(stops, box), default=None)


def _who_is_stuck(player: Player, you: Player | None) -> str:
    if player is you:
        return _("You are stuck")
    return _("{player} is stuck", player=player.label_for(you))


def _who_wins(player: Player, you: Player | None) -> str:
    return _("You win") if player is you else _("{player} wins", player=player.label_for(you))
