"""The lines over a close-up's cells: arrows, outlines and marks."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from solver.games.grid.board import Cell
from solver.games.grid.presentation.change_order import ChangeTime, diagonal
from solver.games.grid.presentation.figures import BoardFigure
from solver.games.grid.rules import Move
from webapp.pictures.grid import paths
from webapp.pictures.grid.cell_colours import SHADE_CLASSES
from webapp.pictures.grid.timing import Timing
from webapp.pictures.grid.window import CellWindow
from webapp.pictures.timeline import HIDDEN, REST, Phase, arrival, motion


class CellStroke(NamedTuple):
    classes: str
    path: str
    motion: str = ""


def strokes(
    figure: BoardFigure,
    window: CellWindow,
    timing: Timing,
    shaded: Sequence[Cell],
    targets: Collection[Cell],
) -> list[CellStroke]:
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
        CellStroke("target", paths.outlines(targets), outlook),
        CellStroke("focus", paths.outlines([figure.focus] if figure.focus else [], inset=1)),
        CellStroke("arrow option", _stepped(options, window), outlook if timing.moves else ""),
        CellStroke("arrow good", _stepped(good, window), outlook),
        CellStroke("cross", paths.crosses(sorted(figure.crossed))),
    ]
    return [stroke for stroke in found if stroke.path]


def _stepped(moves: Sequence[Move], window: CellWindow) -> str:
    """Arrows that break for the label of each cell on their way."""
    steps = (Move(cell, move.target) for move in moves for cell in move.cells_left_behind())
    return paths.first_steps(step for step in steps if step.origin in window)


def _rings(figure: BoardFigure, window: CellWindow, timing: Timing) -> Iterator[CellStroke]:
    groups: dict[tuple[str, Phase | None], list[Cell]] = defaultdict(list)
    for cell in sorted(filter(window.__contains__, figure.ringed)):
        groups[SHADE_CLASSES[figure.shade(cell)], timing.phase_of(cell)].append(cell)
    for (shade, phase), cells in groups.items():
        yield CellStroke(f"ring {shade}", paths.rings(cells), arrival(phase))


def _pointers(figure: BoardFigure, moves: Sequence[Move], timing: Timing) -> Iterator[CellStroke]:
    """Each appears once both of its ends have their colours."""
    if not timing.changes:
        # A line of play that is being demonstrated has the stage.
        look = "arrow pointer faded" if figure.demonstrated else "arrow pointer"
        yield CellStroke(look, paths.first_steps(moves))
        return
    by_phase: dict[Phase | None, list[Move]] = defaultdict(list)
    for move in moves:
        phases = [timing.phase_of(cell) for cell in move]
        if figure.sieved and any(phases):
            phases.append(timing.wave.get(diagonal(figure, move.target, makes_winners=True)))
        by_phase[max(filter(None, phases), key=attrgetter("start"), default=None)].append(move)
    for phase, together in by_phase.items():
        yield CellStroke("arrow pointer", paths.first_steps(together), arrival(phase))


def _former_pointers(
    figure: BoardFigure, window: CellWindow, timing: Timing
) -> Iterator[CellStroke]:
    """Each goes when the cell that it points to stops being losing."""
    if not (figure.earlier and timing.changes):
        return
    shaded = [cell for row in window.cells for cell in row if figure.earlier.shade(cell) == "W"]
    by_phase: dict[Phase, list[Move]] = defaultdict(list)
    for move in figure.earlier.winning_moves_from(shaded):
        if figure.shade(move.target) == "W" and (phase := timing.phase_of(move.target)):
            by_phase[phase].append(move)
    for phase, together in by_phase.items():
        path = paths.first_steps(together)
        yield CellStroke("arrow pointer passing", path, motion(REST, (phase, HIDDEN)))


def _sieve(figure: BoardFigure, moves: Sequence[Move], timing: Timing) -> Iterator[CellStroke]:
    """While a diagonal's losing cells make winners, they are outlined and their arrows are bold."""
    causes: dict[ChangeTime, list[Move]] = defaultdict(list)
    for move in moves:
        causes[diagonal(figure, move.target, makes_winners=True)].append(move)
    for moment in filter(causes.__contains__, timing.wave):
        losing = dict.fromkeys(move.target for move in causes[moment])
        lit = timing.flash_at(moment)
        yield CellStroke("focus passing", paths.outlines(losing, inset=1), lit)
        yield CellStroke("arrow good passing", paths.first_steps(causes[moment]), lit)


def _trials(figure: BoardFigure, window: CellWindow, timing: Timing) -> Iterator[CellStroke]:
    """Before a cell turns losing, all its moves are seen to land on winning cells."""
    for moment, cells in timing.tried_cells().items():
        moves = [move for cell in cells for move in figure.longest_moves_from(cell)]
        lit = timing.trial_of(moment)
        yield CellStroke("focus passing", paths.outlines(cells, inset=1), lit)
        yield CellStroke("arrow trial passing", _stepped(moves, window), lit)
