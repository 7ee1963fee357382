"""What can be pressed on a shelf, and at which stick it goes."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.core.messages import _, pgettext, sentences
from solver.games.sticks import words
from solver.games.sticks.figures import Mark, RowsFigure
from solver.games.sticks.shelves import Shelf, Span
from webapp.pictures.drawing import Controls


class Handle(NamedTuple):
    place: int
    # 0 is the stick itself. Each longer split has a line of its own below.
    tier: int
    # None where it is only to be seen.
    field: str | None
    value: str
    spoken: str
    # The places that rise while it is pointed at.
    lifts: Span
    text: str = ""
    look: str = ""
    mark: Mark | None = None


def handles(figure: RowsFigure, shelf: Shelf, controls: Controls) -> list[Handle]:
    found = list(_moves(figure, shelf, controls))
    if figure.by_ends and controls.field:
        busy = {handle.place for handle in found}
        found += [each for each in _first_ends(figure, shelf) if each.place not in busy]
    return found


def _moves(figure: RowsFigure, shelf: Shelf, controls: Controls) -> Iterator[Handle]:
    rules = figure.position.rules
    field = None if controls.printed else controls.field
    offers = [
        (move, take, span)
        for move, take, span in figure.offers(shelf)
        if field or move in figure.marks or move in controls.tags
    ]
    lengths = sorted({take.taken for _move, take, _span in offers})
    for move, take, span in offers:
        place, tier, looks = span.start, 0, []
        if figure.picked:
            picked = figure.rows[take.row - 1].start + figure.picked.place - 1
            place = span.stop - 1 if span.start == picked else span.start
        elif rules.split:
            place, tier = (span.start + span.stop - 1) // 2, lengths.index(take.taken)
            looks += ["between"] * (take.taken % 2 == 0)
        mark, tag = figure.marks.get(move), controls.tags.get(move)
        # Where any stick will do, a number under each would only be clutter.
        is_obvious = take.taken == 1 if rules.split else rules.takes.is_any
        if tag or mark:
            looks.append(mark.value if mark else "chosen")
        # Among counts of votes, any other number would be read as one.
        elif controls.shows_votes or (is_obvious and not figure.picked):
            looks.append("shy")
        spoken = sentences(words.name_take(figure.position, take), _spoken(mark))
        text = tag or str(take.taken)
        yield Handle(place, tier, field, move, spoken, span, text, " ".join(looks), mark)


def _first_ends(figure: RowsFigure, shelf: Shelf) -> Iterator[Handle]:
    for stick in figure.ends(shelf):
        place = figure.rows[stick.row - 1].start + stick.place - 1
        spoken = _("start at stick {place:,} of row {row}", place=stick.place, row=stick.row)
        lifts = Span(shelf.loose.origin, place, place + 1)
        yield Handle(place, 0, "pick", str(stick), spoken, lifts)


def _spoken(mark: Mark | None) -> str:
    return {
        Mark.RIGHT: pgettext("of a marked move", "(right)"),
        Mark.WRONG: pgettext("of a marked move", "(wrong)"),
        Mark.MISSED: pgettext("of a move that was not marked", "(missed)"),
        Mark.CHOSEN: pgettext("of a move", "(marked)"),
        None: "",
    }[mark]
