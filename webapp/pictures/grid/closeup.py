"""A window of real cells, large enough to read."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from solver.core.messages import _
from solver.core.position import Player
from solver.games.grid.board import Cell
from solver.games.grid.figures import BoardFigure, letters
from solver.games.grid.rules import Move
from webapp.pictures.drawing import Box, Controls, Label
from webapp.pictures.grid import paths
from webapp.pictures.grid.paths import UNIT, centre
from webapp.pictures.grid.spots import Spot, spots
from webapp.pictures.grid.window import Window, cell_from_link

SHADE_CLASSES = {".": "plain", "#": "wall", "W": "win", "L": "lose", "N": "plain", "Z": "zero"}
_AXIS = 22
_TITLED_AXIS = 42


@dataclass(frozen=True)
class Closeup:
    view: Box
    area: Box
    description: str
    axes: list[Label]
    titled_axes: bool
    shades: dict[str, str]
    letters: list[Label]
    numbers: list[Label]
    covered_numbers: list[Label]
    # Paths, by the name of the class that styles them.
    lines: dict[str, str]
    targets: list[tuple[int, int]]
    piece: str
    pieces: list[tuple[int, int, int, bool]]
    focus: tuple[int, int] | None
    tags: list[Label]
    spots: list[list[Spot]]
    # The picked piece's moves onto other pieces. A click on one of those would only pick it.
    moves_onto_pieces: dict[Cell, str]


def closeup(figure: BoardFigure, window: Window, controls: Controls) -> Closeup:
    grid = figure.grid
    rows = _cells(window.rows, window.columns)
    shade = {cell: figure.shades[cell.row - 1][cell.column - 1] for row in rows for cell in row}
    picked = cell_from_link(grid.board, controls.pick)
    ways = _ways_in(figure, window, picked)
    pieces = grid.pieces if figure.pieces else ()
    settled = [cell for cell, mark in shade.items() if mark not in ".#"]
    numbers, written = figure.numbers_on(settled), letters()
    area = Box(
        (window.columns[0] - 1) * UNIT,
        (window.rows[0] - 1) * UNIT,
        len(window.columns) * UNIT,
        len(window.rows) * UNIT,
    )
    margin = _TITLED_AXIS if figure.axes_from_corner else _AXIS
    tagged = {Cell.read(move.rpartition(">")[2]): tag for move, tag in controls.tags.items()}
    return Closeup(
        view=Box(
            area.x - margin, area.y - margin, area.width + margin + 2, area.height + margin + 2
        ),
        area=area,
        description=_description(window),
        axes=_axes(figure, window, area),
        titled_axes=figure.axes_from_corner,
        shades=_shade_paths(shade),
        letters=[Label(*centre(c), written[mark]) for c, mark in shade.items() if mark in written],
        numbers=[Label(*centre(c), str(n)) for c, n in numbers.items() if c not in pieces],
        covered_numbers=[Label(*centre(c), str(n)) for c, n in numbers.items() if c in pieces],
        lines=_lines(figure, window, shade),
        targets=list(map(centre, ways)),
        piece=grid.piece.value,
        pieces=[
            (index, *_stacked(cell, pieces[:index].count(cell)), cell == picked)
            for index, cell in enumerate(pieces)
            if cell in window
        ],
        focus=centre(figure.focus) if figure.focus and figure.focus in window else None,
        tags=[Label(*centre(cell), tag) for cell, tag in tagged.items() if cell in window],
        spots=[]
        if controls.printed
        else spots(figure, controls, rows, figure.reasons_for(settled), ways, picked),
        moves_onto_pieces={
            cell: grid.write_move(Move(picked, cell))
            for cell in pieces
            if picked and controls.field and cell in ways
        },
    )


@lru_cache(64)
def _cells(rows: range, columns: range) -> list[list[Cell]]:
    return [[Cell(row, column) for column in columns] for row in rows]


def _ways_in(figure: BoardFigure, window: Window, picked: Cell | None) -> dict[Cell, list[Move]]:
    """The legal moves onto each cell in view."""
    ways: dict[Cell, list[Move]] = defaultdict(list)
    for move in figure.offered_moves():
        if move.target in window and picked in (None, move.origin):
            ways[move.target].append(move)
    return dict(ways)


def _description(window: Window) -> str:
    size = {"height": window.board.height, "width": window.board.width}
    if window.is_whole:
        return _("A board of {height} by {width} cells", **size)
    return _("A board of {height} by {width} cells, close up", **size)


def _axes(figure: BoardFigure, window: Window, area: Box) -> list[Label]:
    def name(number: int, side: int) -> str:
        return str(side - number if figure.axes_from_corner else number)

    board, half = window.board, UNIT // 2
    return [
        *(Label(c * UNIT - half, area.y - 10, name(c, board.width)) for c in window.columns),
        *(Label(area.x - 11, r * UNIT - half, name(r, board.height)) for r in window.rows),
    ]


def _shade_paths(shade: dict[Cell, str]) -> dict[str, str]:
    cells = defaultdict(list)
    for cell, mark in shade.items():
        cells[SHADE_CLASSES[mark]].append(cell)
    return {name: paths.squares(cells[name], inset=4) for name in sorted(cells)}


def _stacked(cell: Cell, pieces_below: int) -> tuple[int, int]:
    x, y = centre(cell)
    return x + 3 * pieces_below, y - 3 * pieces_below


def _lines(figure: BoardFigure, window: Window, shade: dict[Cell, str]) -> dict[str, str]:
    good = list(figure.good_moves_among(cell for cell, mark in shade.items() if mark == "W"))
    options = [m for m in figure.options if m not in good and m.target in window]
    offset = int(figure.trail_from is Player.SECOND)
    lines = {
        "trail stops": "".join("M{} {}h0".format(*centre(move.target)) for move in figure.trail),
        "ring": paths.squares(sorted(filter(window.__contains__, figure.ringed)), inset=2),
        "trail": "".join(map(paths.segment, figure.trail[offset::2])),
        "trail replies": "".join(map(paths.segment, figure.trail[1 - offset :: 2])),
        "arrow": "".join(map(paths.arrow, options)),
        "arrow good": "".join(map(paths.arrow, good)),
        "cross": "".join(map(paths.cross, sorted(figure.crossed))),
    }
    return {name: path for name, path in lines.items() if path}
