"""The lines over a close-up's cells: arrows, outlines and marks."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from solver.games.grid.board import Cell
from solver.games.grid.figures import BoardFigure
from solver.games.grid.rules import Move
from solver.games.grid.waves import Moment, diagonal
from webapp.pictures.film import HIDDEN, REST, Beat, arrival, motion
from webapp.pictures.grid import paths
from webapp.pictures.grid.coats import SHADE_CLASSES
from webapp.pictures.grid.timing import Timing
from webapp.pictures.grid.window import Window


class Stroke(NamedTuple):
    classes: str
    path: str
    motion: str = ""


def strokes(
    figure: BoardFigure,
    window: Window,
    timing: Timing,
    shaded: Sequence[Cell],
    targets: Collection[Cell],
) -> list[Stroke]:
    """From the lowest to the highest."""
    winning, outlook = figure.winning_moves_from(shaded), arrival(timing.outlook)
    good = figure.stressed_moves
    options = tuple(m for m in figure.options if m not in good and m.target in window)
    walked = set(figure.trail)
    found = [
        *_rings(figure, window, timing),
        *_pointers(figure, [move for move in winning if move not in walked], timing),
        *_former_pointers(figure, window, timing),
        *(_sieve(figure, winning, timing) if figure.sieved else ()),
        *_trials(figure, window, timing),
        Stroke("target", paths.outlines(targets), outlook),
        Stroke("focus", paths.outlines([figure.focus] if figure.focus else [], inset=1)),
        Stroke("arrow option", _stepped(options, window), outlook if timing.moves else ""),
        Stroke("arrow good", _stepped(good, window), outlook),
        Stroke("cross", paths.crosses(sorted(figure.crossed))),
    ]
    return [stroke for stroke in found if stroke.path]


def _stepped(moves: Sequence[Move], window: Window) -> str:
    """Arrows that break for the label of each cell on their way."""
    steps = (Move(cell, move.target) for move in moves for cell in move.cells_left_behind())
    return paths.first_steps(step for step in steps if step.origin in window)


def _rings(figure: BoardFigure, window: Window, timing: Timing) -> Iterator[Stroke]:
    groups: dict[tuple[str, Beat | None], list[Cell]] = defaultdict(list)
    for cell in sorted(filter(window.__contains__, figure.ringed)):
        groups[SHADE_CLASSES[figure.shade(cell)], timing.beat_of(cell)].append(cell)
    for (shade, beat), cells in groups.items():
        yield Stroke(f"ring {shade}", paths.rings(cells), arrival(beat))


def _pointers(figure: BoardFigure, moves: Sequence[Move], timing: Timing) -> Iterator[Stroke]:
    """Each appears once both of its ends have their colours."""
    if not timing.changes:
        # A line of play that is being demonstrated has the stage.
        look = "arrow pointer faded" if figure.demonstrated else "arrow pointer"
        yield Stroke(look, paths.first_steps(moves))
        return
    by_beat: dict[Beat | None, list[Move]] = defaultdict(list)
    for move in moves:
        beats = [timing.beat_of(cell) for cell in move]
        if figure.sieved and any(beats):
            beats.append(timing.wave.get(diagonal(figure, move.target, makes_winners=True)))
        by_beat[max(filter(None, beats), key=attrgetter("start"), default=None)].append(move)
    for beat, together in by_beat.items():
        yield Stroke("arrow pointer", paths.first_steps(together), arrival(beat))


def _former_pointers(figure: BoardFigure, window: Window, timing: Timing) -> Iterator[Stroke]:
    """Each goes when the cell that it points to stops being losing."""
    if not (figure.earlier and timing.changes):
        return
    shaded = [cell for row in window.cells for cell in row if figure.earlier.shade(cell) == "W"]
    by_beat: dict[Beat, list[Move]] = defaultdict(list)
    for move in figure.earlier.winning_moves_from(shaded):
        if figure.shade(move.target) == "W" and (beat := timing.beat_of(move.target)):
            by_beat[beat].append(move)
    for beat, together in by_beat.items():
        path = paths.first_steps(together)
        yield Stroke("arrow pointer passing", path, motion(REST, (beat, HIDDEN)))


def _sieve(figure: BoardFigure, moves: Sequence[Move], timing: Timing) -> Iterator[Stroke]:
    """While a diagonal's losing cells make winners, they are outlined and their arrows are bold."""
    causes: dict[Moment, list[Move]] = defaultdict(list)
    for move in moves:
        causes[diagonal(figure, move.target, makes_winners=True)].append(move)
    for moment in filter(causes.__contains__, timing.wave):
        losing = dict.fromkeys(move.target for move in causes[moment])
        lit = timing.flash_at(moment)
        yield Stroke("focus passing", paths.outlines(losing, inset=1), lit)
        yield Stroke("arrow good passing", paths.first_steps(causes[moment]), lit)


def _trials(figure: BoardFigure, window: Window, timing: Timing) -> Iterator[Stroke]:
    """Before a cell turns losing, all its moves are seen to land on winning cells."""
    for moment, cells in timing.tried_cells().items():
        moves = [move for cell in cells for move in figure.longest_moves_from(cell)]
        lit = timing.trial_of(moment)
        yield Stroke("focus passing", paths.outlines(cells, inset=1), lit)
        yield Stroke("arrow trial passing", _stepped(moves, window), lit)
