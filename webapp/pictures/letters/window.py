"""Which letters of a long string get tiles, and a minimap that shows where they are in it."""

from functools import cache
from typing import NamedTuple

from solver.core.errors import InputError
from solver.core.messages import _
from solver.games.letters.presentation.figures import TilesFigure, in_order
from solver.games.letters.rules import MOST_PLAYABLE_LETTERS
from solver.parsing.text import read_small_number
from webapp.pictures.drawing import Controls
from webapp.pictures.letters.tiles import HUES, Gap, excerpt, with_gaps

MOST_SLOTS = 32
# The window moves in strides, so that it stays put while play goes on inside it.
_STRIDE = 8
_GROUP = 10


class LetterWindow(NamedTuple):
    slots: list[int | Gap]
    # Where to look next, on either side.
    earlier: int | None = None
    later: int | None = None

    @property
    def left_out(self) -> int:
        return sum(slot.length for slot in self.slots if isinstance(slot, Gap))


class Minimap(NamedTuple):
    """A stripe for every letter, one unit wide."""

    length: int
    stripes: dict[int, str]
    # The first place and the length of each stretch that has tiles.
    stretches: list[tuple[int, int]]
    # The whole string, in groups, for a picture that is printed or saved.
    text: str


def window(figure: TilesFigure, controls: Controls) -> LetterWindow:
    length = len(figure.word)
    near = _looked_at(controls, length) or figure.near
    if length <= MOST_SLOTS or (near is None and not figure.marks):
        return LetterWindow(excerpt(length, MOST_SLOTS))
    # A choice on offer and the latest move are drawn, with their neighbours, wherever they are.
    landmarks = [*map(int, controls.tags), *(move.place for move in (figure.past or ())[-1:])]
    kept = {1, length, *(place + side for place in landmarks for side in (-1, 0, 1))}
    centre = near or 1
    for width in range(MOST_SLOTS, 0, -1):
        stride = max(1, min(_STRIDE, width // 3))
        first = max(1, min(centre - centre % stride - (width - stride) // 2, length - width + 1))
        last = first + width - 1
        slots = with_gaps({*range(first, last + 1), *(place for place in kept if place <= length)})
        if len(slots) <= MOST_SLOTS:
            break
    return LetterWindow(
        slots,
        earlier=max(first - width // 4, 1) if first > 3 else None,
        later=min(last + width // 4, length) if last < length - 2 else None,
    )


def _looked_at(controls: Controls, length: int) -> int | None:
    if not controls.look:
        return None
    if (place := read_small_number(controls.look[0])) not in range(1, length + 1):
        raise InputError(
            _(
                "The link looks at a letter that a string of {length:,} does not have.",
                length=length,
            )
        )
    return place


def minimap(figure: TilesFigure, slots: list[int | Gap]) -> Minimap | None:
    """None where every letter has a tile, or the stripes would be too thin to see."""
    if not MOST_SLOTS < len(figure.word) <= MOST_PLAYABLE_LETTERS:
        return None
    hue_of = {letter: number % HUES for letter, number in figure.palette.items()}
    hues = bytes(map(hue_of.__getitem__, figure.word))
    stripes = {
        hue: "M0 0" + "".join(map(_stripe_after, map(len, hues.split(bytes([hue]))[:-1])))
        for hue in range(HUES)
    }
    shown = {slot for slot in slots if not isinstance(slot, Gap)}
    firsts = sorted(place for place in shown if place - 1 not in shown)
    lasts = sorted(place for place in shown if place + 1 not in shown)
    stretches = [(first, last - first + 1) for first, last in zip(firsts, lasts, strict=True)]
    groups = (figure.word[n : n + _GROUP] for n in range(0, len(figure.word), _GROUP))
    return Minimap(len(figure.word), stripes, stretches, " ".join(map(in_order, groups)))


@cache
def _stripe_after(gap: int) -> str:
    return f"m{gap} 0h1"
