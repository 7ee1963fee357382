"""The part of a board that is drawn cell by cell."""

from dataclasses import dataclass
from typing import NamedTuple

from solver.core.messages import _
from solver.games.grid.board import Board, Cell
from solver.games.grid.figures import BoardFigure
from webapp.pictures.drawing import Controls

_LARGEST_WHOLE_SIDE = 16
_SIDE = 9
# A board this much wider than it is tall has its close-up below it, and so a flatter one.
_WIDE = 2
_WIDE_WINDOW = (6, 12)


class Pan(NamedTuple):
    """A way to move the window."""

    name: str
    arrow: str
    label: str
    # The cell to look at next; None at the edge.
    cell: Cell | None


@dataclass(frozen=True)
class Window:
    board: Board
    rows: range
    columns: range

    @property
    def is_whole(self) -> bool:
        return (len(self.rows), len(self.columns)) == (self.board.height, self.board.width)

    @property
    def is_wide(self) -> bool:
        return _is_wide(self.board)

    def __contains__(self, cell: Cell) -> bool:
        return cell.row in self.rows and cell.column in self.columns

    def pans(self) -> list[Pan]:
        rows, columns, board = self.rows, self.columns, self.board
        row, column = rows[len(rows) // 2], columns[len(columns) // 2]
        down, across = max(len(rows) - 2, 1), max(len(columns) - 2, 1)
        left, right = (
            Cell(row, max(column - across, 1)),
            Cell(row, min(column + across, board.width)),
        )
        above, below = Cell(max(row - down, 1), column), Cell(min(row + down, board.height), column)
        return [
            Pan("left", "←", _("Look left"), left if columns[0] > 1 else None),
            Pan("up", "↑", _("Look up"), above if rows[0] > 1 else None),
            Pan("down", "↓", _("Look down"), below if rows[-1] < board.height else None),
            Pan("right", "→", _("Look right"), right if columns[-1] < board.width else None),
        ]


def fits_whole(board: Board) -> bool:
    return max(board.height, board.width) <= _LARGEST_WHOLE_SIDE


def cell_from_link(board: Board, keys: tuple[str, ...]) -> Cell | None:
    return board.checked(Cell.read(keys[0])) if keys else None


def window_on(figure: BoardFigure, controls: Controls) -> Window:
    board = figure.grid.board
    looked_at = cell_from_link(board, controls.look) or cell_from_link(board, controls.pick)
    if fits_whole(board):
        return Window(board, range(1, board.height + 1), range(1, board.width + 1))
    height, width = _WIDE_WINDOW if _is_wide(board) else (_SIDE, _SIDE)
    if looked_at:
        top, left = looked_at.row - height // 2, looked_at.column - width // 2
    else:
        # Moves go down and right, so most of the room is left on those sides.
        row, column = figure.cell_of_interest()
        top, left = row - 2, column - 2
    return Window(board, _span(top, height, board.height), _span(left, width, board.width))


def _is_wide(board: Board) -> bool:
    return board.width >= _WIDE * board.height


def _span(first: int, length: int, available: int) -> range:
    first = max(1, min(first, available - length + 1))
    return range(first, min(first + length, available + 1))
