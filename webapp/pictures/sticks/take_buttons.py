"""What can be pressed on a stick line, and at which stick it goes."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.core.messages import _, pgettext, sentences
from solver.games.sticks.presentation import rules_text
from solver.games.sticks.presentation.figures import RowsFigure, TakeMark
from solver.games.sticks.presentation.stick_places import PlaceRange, StickLine
from webapp.pictures.drawing import Controls


class TakeButton(NamedTuple):
    place: int
    # 0 is the stick itself. Each longer split has a line of its own below.
    tier: int
    # None where it is only to be seen.
    field: str | None
    value: str
    spoken: str
    # The places that rise while it is pointed at.
    lifts: PlaceRange
    text: str = ""
    look: str = ""
    mark: TakeMark | None = None


def take_buttons(figure: RowsFigure, stick_line: StickLine, controls: Controls) -> list[TakeButton]:
    found = list(_moves(figure, stick_line, controls))
    if figure.by_ends and controls.field:
        busy = {button.place for button in found}
        found += [each for each in _first_ends(figure, stick_line) if each.place not in busy]
    return found


def _moves(figure: RowsFigure, stick_line: StickLine, controls: Controls) -> Iterator[TakeButton]:
    rules = figure.position.rules
    field = None if controls.printed else controls.field
    offers = [
        (move, take, span)
        for move, take, span in figure.offers(stick_line)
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
            looks.append("hover-only")
        spoken = sentences(rules_text.name_take(figure.position, take), _spoken(mark))
        text = tag or str(take.taken)
        yield TakeButton(place, tier, field, move, spoken, span, text, " ".join(looks), mark)


def _first_ends(figure: RowsFigure, stick_line: StickLine) -> Iterator[TakeButton]:
    for stick in figure.ends(stick_line):
        place = figure.rows[stick.row - 1].start + stick.place - 1
        spoken = _("start at stick {place:,} of row {row}", place=stick.place, row=stick.row)
        lifts = PlaceRange(stick_line.loose.origin, place, place + 1)
        yield TakeButton(place, 0, "pick", str(stick), spoken, lifts)


def _spoken(mark: TakeMark | None) -> str:
    return {
        TakeMark.RIGHT: pgettext("of a marked move", "(right)"),
        TakeMark.WRONG: pgettext("of a marked move", "(wrong)"),
        TakeMark.MISSED: pgettext("of a move that was not marked", "(missed)"),
        TakeMark.CHOSEN: pgettext("of a move", "(marked)"),
        None: "",
    }[mark]
