"""The list of moves. A long one shows only the moves near the cursor."""

from dataclasses import dataclass

from solver.core.record import Quality
from solver.teaching import move_review
from webapp.play.status import own_side
from webapp.shell.state import GameState

_WINDOW = 40
_MARKS = {Quality.INACCURACY: "?", Quality.BLUNDER: "??"}


@dataclass(frozen=True)
class HistoryRow:
    number: int
    mover: str
    label: str
    mark: str = ""
    criticism: str = ""


@dataclass(frozen=True)
class History:
    rows: list[HistoryRow]
    cursor: int
    earlier: int
    later: int


def history_view(state: GameState, *, analysed: bool) -> History:
    line, cursor = state.link.line, state.link.cursor
    last = min(max(cursor + _WINDOW // 2, _WINDOW), len(line.moves))
    first = max(last - _WINDOW, 0) + 1

    def row(number: int) -> HistoryRow:
        entry = line.entry(number)
        label = state.presenter.name_move(entry.before, entry.move)
        mover = entry.player.label_for(own_side(state))
        if not analysed or entry.quality not in _MARKS:
            return HistoryRow(number, mover, label)
        return HistoryRow(
            number,
            mover,
            label,
            _MARKS[entry.quality],
            move_review.criticism(state.presenter, line, entry),
        )

    return History(
        list(map(row, range(first, last + 1))), cursor, first - 1, len(line.moves) - last
    )
