"""How large a close-up's text must be, in its own units, to be read wherever it is shown."""

from typing import NamedTuple

from solver.games.grid.figures import BoardFigure
from webapp.pictures.drawing import Controls
from webapp.pictures.grid.paths import UNIT
from webapp.pictures.grid.window import Window


class Room(NamedTuple):
    """In pixels."""

    width: float
    height: float
    least_text: float


_LAPTOP = Room(760, 520, 14)
_PHONE = Room(336, 320, 12)
_PROJECTOR = Room(960, 420, 24)
_PAPER = Room(320, 168, 9.4)
# What is left of a room's width beside an overview, and beside a table.
_BESIDE_OVERVIEW = 0.46
_BESIDE_TABLE = 0.6
# An axis takes up this many times the size of its text.
_AXIS_DEPTH = 1.45
_SMALLEST_LETTER, _SMALLEST_NUMBER = 8.5, 12.5
# Any larger, and a letter would leave no room for the arrows, or a number would leave its cell.
_LARGEST_LETTER = 17.5
_LARGEST_NUMBER = 30


class Size(NamedTuple):
    """A font's size on a wide screen and on a narrow one, between which the styles choose."""

    wide: float
    narrow: float


class Lettering(NamedTuple):
    axis: Size
    # The depth of an axis.
    margin: int
    # An axis names only every so many cells.
    stride: int
    label: Size
    # A board with no room for letters still has a disc on each losing cell.
    has_letters: bool
    has_narrow_letters: bool


def lettering(
    figure: BoardFigure, window: Window, controls: Controls, *, has_aside: bool
) -> Lettering:
    depth = _AXIS_DEPTH * (2 if figure.axes_from_corner else 1)

    def least_size(room: Room, share: float = 1) -> float:
        text = room.least_text
        across = (room.width * share - depth * text) / len(window.columns)
        down = (room.height - depth * text) / len(window.rows)
        return round(text * UNIT / min(across, down) + 0.05, 1)

    share = _BESIDE_TABLE if has_aside else 1
    if not window.is_whole and not window.is_wide:
        share = _BESIDE_OVERVIEW
    if controls.printed or controls.projected:
        wide = narrow = least_size(_PAPER) if controls.printed else least_size(_PROJECTOR, share)
    else:
        wide, narrow = least_size(_LAPTOP, share), least_size(_PHONE)

    def label(size: float) -> float:
        smallest = _SMALLEST_LETTER if figure.numbers == "none" else _SMALLEST_NUMBER
        return min(max(size, smallest), _LARGEST_NUMBER)

    largest = max(wide, narrow)
    return Lettering(
        axis=Size(wide, narrow),
        margin=round(largest * _AXIS_DEPTH),
        stride=1 if largest <= _LARGEST_NUMBER * 0.8 else 2,
        label=Size(label(wide), label(narrow)),
        has_letters=controls.printed or wide <= _LARGEST_LETTER,
        has_narrow_letters=controls.printed or narrow <= _LARGEST_LETTER,
    )
