"""Rules for the winning cells of an open board, and the cells that they are tried on."""

from dataclasses import dataclass, replace
from functools import cache

from solver.grid import GAME
from solver.grid.board import Board, Cell
from solver.grid.rules import Grid, Piece
from solver.lab.evaluation import Values
from solver.lab.operations import Kind
from solver.lab.trial import Counterexample, Subject
from solver.record import Record
from solver.words import count

# Far enough to tell the queen's golden ratio from 1.6, 1.61 and 1.62.
SIDE = 60

_EITHER_ODD = "rows_left % 2 == 1 or cols_left % 2 == 1"
_UNEQUAL = "rows_left != cols_left"
_ODD_SUM = "(rows_left + cols_left) % 2 == 1"
_EVEN_SUM = "(rows_left + cols_left) % 2 == 0"
_WYTHOFF = (
    "min(rows_left, cols_left) != "
    "(abs(rows_left - cols_left) + isqrt(5 * (rows_left - cols_left)**2)) // 2"
)
# By piece and misère. Under misère, the first two thoughts are "the same" and "the opposite".
_GUESSES = {
    (Piece.KING, False): (_ODD_SUM, _EITHER_ODD, "max(rows_left, cols_left) % 2 == 1"),
    (Piece.KING, True): (
        "rows_left % 2 == 0 and cols_left % 2 == 0",
        _EITHER_ODD,
        f"{_EVEN_SUM} if rows_left * cols_left == 0 else {_EITHER_ODD}",
    ),
    (Piece.ROOK, False): (_UNEQUAL, _ODD_SUM, _EITHER_ODD),
    (Piece.ROOK, True): (
        "rows_left == cols_left",
        f"({_UNEQUAL}) != (max(rows_left, cols_left) <= 1)",
        _UNEQUAL,
    ),
    (Piece.QUEEN, False): (
        "max(rows_left, cols_left) != 2 * min(rows_left, cols_left)",
        "min(rows_left, cols_left) != 3 * abs(rows_left - cols_left) // 2",
        _WYTHOFF,
    ),
    (Piece.QUEEN, True): (
        f"(rows_left + cols_left) % 3 != 1 if max(rows_left, cols_left) <= 2 else {_WYTHOFF}",
        "(rows_left + cols_left) % 3 != 1",
        _WYTHOFF,
    ),
}


@dataclass(frozen=True)
class CellCase:
    """A cell of the open board. A counterexample cuts the board down to start from it."""

    grid: Grid
    cell: Cell
    mover_wins: bool
    losing_target: Cell | None
    values: Values

    def refute(self, answer: int) -> Counterexample | None:
        if bool(answer) == self.mover_wins:
            return None
        rows, columns = _left(self.cell)
        start = replace(self.grid, board=Board.open(rows + 1, columns + 1))
        record = Record.replay(GAME, start)
        says = (
            f"Your rule says that the player to move {'wins' if answer else 'loses'} "
            f"with {_describe(self.cell)} left."
        )
        if target := self.losing_target:
            move = Cell(target.row - self.cell.row + 1, target.column - self.cell.column + 1)
            but = (
                f"But the move to {move} wins: it leaves the opponent on a losing cell, "
                f"with {_describe(target)} left."
            )
            return Counterexample(record, says, but, (move.key,))
        if not record.over:
            but = "But every move from there leaves the opponent on a winning cell."
        elif self.mover_wins:
            but = "But that player cannot move, which wins under misère rules."
        else:
            but = "But that player cannot move, and so loses."
        return Counterexample(record, says, but)


def _left(cell: Cell) -> tuple[int, int]:
    return SIDE - cell.row, SIDE - cell.column


def _describe(cell: Cell) -> str:
    rows, columns = _left(cell)
    return f"{count(rows, 'row')} and {count(columns, 'column')}"


@cache
def _cases(piece: Piece, misere: bool) -> tuple[CellCase, ...]:
    grid = Grid(Board.open(SIDE, SIDE), piece=piece, misere=misere)
    losing: set[Cell] = set()
    cases = []
    # Every move goes nearer to the corner, so a cell's targets are settled before it is.
    for cell in sorted(grid.board.free_cells(), key=lambda cell: (sum(_left(cell)), _left(cell))):
        target = next(filter(losing.__contains__, grid.targets(cell)), None)
        outcome = replace(grid, pieces=(cell,)).outcome()
        wins = outcome.winner is grid.to_move if outcome else target is not None
        if not wins:
            losing.add(cell)
        rows, columns = _left(cell)
        cases.append(CellCase(grid, cell, wins, target, {"rows_left": rows, "cols_left": columns}))
    return tuple(cases)


SUBJECT = Subject(
    names={
        "rows_left": "the rows below the piece: 0 on the bottom row",
        "cols_left": "the columns to its right: 0 in the last column",
    },
    claim="The player to move wins exactly when",
    placeholder="rows_left > cols_left",
    guesses=lambda rules: _GUESSES[Piece(rules["piece"]), rules["misere"]],
    answer=Kind.TRUTH,
    scope=f"every cell of an open {SIDE}×{SIDE} board",
    cases=lambda rules: _cases(Piece(rules["piece"]), rules["misere"]),
)
