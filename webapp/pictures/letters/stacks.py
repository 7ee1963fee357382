"""A play-out as a stack of shrinking strings."""

from dataclasses import dataclass
from typing import NamedTuple

from solver.core.messages import ngettext
from solver.core.words import listed
from solver.games.letters.figures import Playout, spelled
from solver.games.letters.rules import Word

PITCH = 26
ROW = 36
_FEWEST_COLUMNS = 9


class Row(NamedTuple):
    letters: Word
    deleted: int | None
    # Text in place of letters.
    note: str = ""


@dataclass(frozen=True)
class Stack:
    rows: list[Row]
    caption: str
    description: str
    width: int
    height: int


def stack(playout: Playout, *, alone: bool) -> Stack:
    room = 23 if alone else 13

    def shortened(word: Word) -> Word:
        return word if len(word) <= room else (*word[: room // 2], "…", *word[-(room // 2) :])

    rows = [Row(shortened(word), place) for word, place in playout.rows]
    if playout.skipped:
        note = ngettext("↓ {n:,} deletion", "↓ {n:,} deletions", playout.skipped)
        rows.insert(1, Row((), None, note))
    caption = ngettext(
        "{n:,} move: {winner} wins",
        "{n:,} moves: {winner} wins",
        playout.length,
        winner=playout.winner,
    )
    description = ngettext(
        "{strings}. After {n:,} move, {winner} wins.",
        "{strings}. After {n:,} moves, {winner} wins.",
        playout.length,
        strings=listed((spelled(word) for word, _place in playout.rows), "and then"),
        winner=playout.winner,
    )
    columns = max(_FEWEST_COLUMNS, len(rows[0].letters) + 1)
    return Stack(rows, caption, description, columns * PITCH, ROW * (len(rows) + 1) + 8)
