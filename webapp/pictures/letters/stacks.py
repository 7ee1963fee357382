"""A play-out as a stack of shrinking strings."""

from dataclasses import dataclass
from typing import NamedTuple

from solver.core.words import count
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
        rows.insert(1, Row((), None, f"↓ {count(playout.skipped, 'deletion')}"))
    strings = ", then ".join(spelled(word) for word, _ in playout.rows)
    columns = max(_FEWEST_COLUMNS, len(rows[0].letters) + 1)
    return Stack(
        rows,
        playout.caption,
        f"{strings}. {playout.caption}.",
        columns * PITCH,
        ROW * (len(rows) + 1) + 8,
    )
