"""The page that towers stand on, and how tall a size is drawn.

The floor is at y = 0, and up is negative, so a tower stretches about its foot.
"""

from dataclasses import dataclass
from typing import NamedTuple

from solver.games.piles.figures import PilesFigure
from solver.games.piles.rules import PILES, Stock
from webapp.pictures.drawing import Controls, grouped

# The height that stands for a base which is cut off.
PLINTH = 50
# How far above the towers an offer hangs.
LIFT = 30
# A fixed share, since room for exactly the best offer would give that offer away.
_HEADROOM = 1.6
_LEAST_SPAN_IN_PLAY = 7
_LEAST_SPAN = 6
_TALLEST_NEVER_CUT = 40
# As shares of the font's size, in a wide bold font.
_WIDTHS = dict.fromkeys("0123456789+", 0.68) | dict.fromkeys(" \u202f", 0.22)
_OTHER_WIDTH = 0.52


class Numeral(NamedTuple):
    text: str
    font: float
    # The width to squeeze it into, if even the smallest font is too wide.
    squeezed: float | None


@dataclass(frozen=True)
class Sheet:
    width: int
    # The heights for the labels above, the tallest tower, and the labels below.
    above: int
    room: int
    below: int
    tower: int
    # The smallest font that can be read where this sheet is shown.
    font: int

    @property
    def pitch(self) -> int:
        return self.width // len(PILES)

    def centres(self, stock: Stock) -> dict[int, int]:
        """Each pile's x, from left to right."""
        pitch = self.pitch
        return {pile: pitch * n + pitch // 2 for n, pile in enumerate(in_order(stock))}

    def fitted(self, text: str, largest: float = 0, room: float = 0) -> Numeral:
        room = room or self.pitch - 12
        ems = sum(_WIDTHS.get(character, _OTHER_WIDTH) for character in text)
        font = max(self.font, min(largest, int(room / ems)))
        return Numeral(text, font, room if font * ems > room else None)

    def numeral(self, number: int, sign: str = "") -> Numeral:
        return self.fitted(sign + grouped(number), self.font + 4, self.pitch - 24)

    def size(self, size: int, prefix: str = "") -> Numeral:
        """A pile's size, as it is written under the pile."""
        return self.fitted(prefix + grouped(size), self.font + 12)


_SCREEN = Sheet(width=570, above=72, room=346, below=68, tower=124, font=20)
_PROJECTOR = Sheet(width=900, above=80, room=270, below=86, tower=180, font=28)
_PAPER = Sheet(width=630, above=60, room=250, below=75, tower=132, font=23)


def sheet_for(controls: Controls) -> Sheet:
    return _PAPER if controls.printed else _PROJECTOR if controls.projected else _SCREEN


def in_order(stock: Stock) -> list[int]:
    """Shortest first. A pile that has just drawn level stays on the side that it came from."""
    return sorted(PILES, key=lambda pile: (stock.size(pile), pile != stock.locked))


@dataclass(frozen=True)
class Scale:
    """Linear, above a base that all the piles share and that may be cut off."""

    base: int
    unit: float

    @property
    def plinth(self) -> int:
        return PLINTH if self.base else 0

    def y(self, size: int) -> float:
        return round(-self.plinth - (size - self.base) * self.unit, 1)


def shared_base(stock: Stock) -> int:
    """What to cut off every tower, where they would otherwise look alike."""
    a, _, c = stock.abc
    return a - max((c - a) // 2, 2) if c > _TALLEST_NEVER_CUT and a > 3 * (c - a) else 0


def scale_for(figure: PilesFigure, sheet: Sheet) -> Scale:
    base, tallest = shared_base(figure.stock), max(figure.stock.sizes)
    # Once the cut has moved, there is no earlier scale to keep to.
    is_recut = figure.before and shared_base(figure.before.stock) != base
    top = max(0 if is_recut else figure.reach, *map(figure.size_after, PILES))
    room = sheet.room - (PLINTH if base else 0)
    if figure.offer and not figure.landing:
        top, room = tallest + figure.offer, room - LIFT
    span: float = max(top - base, _LEAST_SPAN)
    if figure.in_play and sheet is not _PAPER:
        span = max(span, (tallest - base) * _HEADROOM, _LEAST_SPAN_IN_PLAY)
    return Scale(base, room / span)
