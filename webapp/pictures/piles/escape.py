"""Marks the stones that a reply has added, and a reply that gets away from a slow offer."""

from typing import NamedTuple

from solver.core.messages import pgettext
from solver.games.piles.escapes import Reason
from solver.games.piles.figures import PilesFigure
from webapp.pictures.drawing import Label
from webapp.pictures.piles.scale import Scale, Sheet
from webapp.pictures.piles.towers import Block, Tower, block

_PADLOCK = 42


class EscapeMarks(NamedTuple):
    # A word above each pile that escapes.
    words: dict[int, Label]
    # The last offer, where it now lies in the pile that took it.
    taken: Block | None = None
    # The tallest tower, if the reason is that it was left open.
    unlocked: Tower | None = None


def escape_marks(
    figure: PilesFigure, sheet: Sheet, scale: Scale, towers: list[Tower]
) -> EscapeMarks:
    escaping = [tower for tower in towers if tower.pile in figure.escapes]
    if figure.offer:
        word, line = pgettext("of a pile", "can escape"), sheet.font + 6
        return EscapeMarks({t.pile: Label(t.x, min(t.label_ys) - line, word) for t in escaping})
    offer = figure.before.offer if figure.before and not figure.is_built_of_rods else None
    if not offer or (figure.in_play and not escaping):
        return EscapeMarks({})
    (tower,) = (each for each in towers if each.pile == figure.stock.locked)
    size = figure.stock.size(tower.pile)
    # Part of it may lie in the base that is cut off.
    start = max(size - offer, scale.base)
    taken = block(start, size - start, sheet, scale, is_covered=True)
    word_y = tower.y - _PADLOCK - sheet.font / 2
    if taken.label_y > -scale.plinth - sheet.font / 2:
        if figure.stock.collided:
            # That place is the winner's.
            return EscapeMarks({})
        taken, word_y = taken._replace(label_y=word_y), word_y - sheet.font - 6
    return EscapeMarks(
        {t.pile: Label(t.x, word_y, pgettext("of a pile", "escaped")) for t in escaping},
        taken._replace(label=sheet.numeral(offer, "+")),
        towers[-1] if Reason.TALLEST_OPEN in figure.escapes.values() else None,
    )
