"""Where the tiles to press stand: in lines, which a phone folds in two."""

from dataclasses import dataclass
from math import ceil
from typing import Self

from webapp.pictures.letters.tiles import PITCH
from webapp.pictures.letters.window import MOST_SLOTS

# The picture's width, in the units of its past moves.
WIDTH = 800
# With room for a pin above each tile and an arc below.
LINE_HEIGHT = 196
# As many as a phone of 360 px can give 40 px each.
_ON_A_PHONE = 8
_ON_A_LINE = 2 * _ON_A_PHONE
_FEWEST_COLUMNS = 7
_FEWEST_COLUMNS_OF_TWO_LINES = 12


@dataclass(frozen=True)
class Lines:
    columns: int
    count: int

    @classmethod
    def holding(cls, length: int, moves_made: int = 0) -> Self:
        """One line grows to fill the width as its string shrinks. Two keep their size."""
        first_length = length + moves_made
        if first_length <= _ON_A_LINE:
            return cls(max(length, _FEWEST_COLUMNS), 1)
        return cls(max(ceil(min(first_length, MOST_SLOTS) / 2), _FEWEST_COLUMNS_OF_TWO_LINES), 2)

    @property
    def scale(self) -> float:
        return WIDTH / (self.columns * PITCH)

    @property
    def room(self) -> int:
        """The most height that the lines take at any point of a game."""
        columns = _FEWEST_COLUMNS if self.count == 1 else self.columns
        return round(self.count * LINE_HEIGHT * WIDTH / (columns * PITCH))

    def spare_room(self, slots: int) -> int:
        return max(0, self.room - round(ceil(slots / self.columns) * LINE_HEIGHT * self.scale))

    @property
    def can_fold(self) -> bool:
        return self.columns > _ON_A_PHONE

    def centre(self, slot: int, slots: int) -> tuple[int, int]:
        """A lone line is centred. Two are filled like text."""
        if self.count == 1 or slots <= self.columns:
            return (self.columns - slots + 2 * slot + 1) * PITCH // 2, 0
        line, column = divmod(slot, self.columns)
        return column * PITCH + PITCH // 2, line * LINE_HEIGHT

    def runs(self, slots: int) -> list[range]:
        """The slots that stay side by side on any screen. The last may reach past the string."""
        width = min(slots, self.columns)
        fold = ceil(width / 2) if width > _ON_A_PHONE else width
        halves = (
            half
            for first in range(0, slots, width)
            for half in (range(first, first + fold), range(first + fold, first + width))
        )
        return [half for half in halves if half]
