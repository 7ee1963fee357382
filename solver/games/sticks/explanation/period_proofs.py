"""Why a period goes on for ever: by a window that returns or, with splits, by Guy and Smith."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from solver.core.messages import _, ngettext, sentences
from solver.games.sticks.explanation.figures import CutFigure, ShiftedStripFigure
from solver.games.sticks.explanation.lone_rows import CLOSE_UP, LoneRows, both_ends
from solver.games.sticks.rules import Sticks
from solver.teaching.explanation import Step
from solver.teaching.strip import StripFigure, StripWindow
from solver.theory.periods import Period, checks_with_splits

Steps = dict[str, Step[Sticks]]

# The cells that are shown after a window, and at each end of one too long to show whole.
_AFTER = 4
_HEAD, _TAIL = 3, 4


def proof(lone_rows: LoneRows, period: Period) -> Steps:
    return (
        _with_splits(lone_rows, period) if lone_rows.rules.split else _by_window(lone_rows, period)
    )


def longest_shown(lone_rows: LoneRows, period: Period) -> int:
    """In the proof by a window."""
    return period.length + _sizes_round(_window(lone_rows, period))[-1]


def echo(period: Period, strip_from: Callable[[int], StripFigure]) -> ShiftedStripFigure:
    """The function draws a strip that is shifted along by so many cells."""
    return ShiftedStripFigure(strip_from(0), strip_from(period.length), period.length)


def _window(lone_rows: LoneRows, period: Period) -> range:
    return range(period.start, period.start + lone_rows.rules.takes.numbers[-1])


def _sizes_round(window: range) -> Sequence[int]:
    if len(window) + _AFTER <= CLOSE_UP:
        return range(window.start, window.start + max(len(window) + _AFTER, CLOSE_UP - _AFTER))
    return [*window[:_HEAD], *range(window.stop - _TAIL, window.stop + _AFTER)]


def _by_window(lone_rows: LoneRows, period: Period) -> Steps:
    window, length = _window(lone_rows, period), period.length
    sizes, following = _sizes_round(window), window.stop

    def framed(shift: int, slid_by: int = 0) -> StripFigure:
        strip = lone_rows.strip(size + shift for size in sizes)
        frame = StripWindow(window[0] + shift + slid_by, window[-1] + shift + slid_by, slid_by)
        return replace(strip.hiding(lambda size: size > frame.last), windows=[frame])

    def looking_back(shift: int, slid_by: int = 0) -> StripFigure:
        size = following + shift + slid_by
        return framed(shift, slid_by).holding(size, lone_rows.targets(size))

    def next_cell(shift: int) -> StripFigure:
        return lone_rows.filled(
            looking_back(shift), range(following + shift, following + shift + 1)
        )

    def onward(shift: int) -> StripFigure:
        rest = range(following + shift + 1, sizes[-1] + shift + 1)
        return lone_rows.filled(looking_back(shift, slid_by=1), rest)

    reach = ngettext(
        "No move takes more than {n}, so a cell depends only on the {n} cell before it.",
        "No move takes more than {n}, so a cell depends only on the {n} cells before it.",
        len(window),
    )
    again = _(
        "Call such a stretch a window. "
        "The window that starts at {first:,} comes again, exactly, at {later:,}.",
        first=window[0],
        later=window[0] + length,
    )
    equal = _(
        "The same moves lead into equal windows, so {size:,} and {later:,} must match too.",
        size=following,
        later=following + length,
    )
    for_ever = _(
        "Slide both windows on by one: they still match, so the next cells do, and so on for "
        "ever. That proves the period of {length:,}.",
        length=length,
    )
    return {
        "window": Step(
            sentences(_("A pattern might break later, so let us prove it."), reach), looking_back(0)
        ),
        "again": Step(again, echo(period, framed)),
        "next": Step(equal, echo(period, next_cell)),
        "for-ever": Step(for_ever, echo(period, onward), line="PERIOD ="),
    }


def _with_splits(lone_rows: LoneRows, period: Period) -> Steps:
    most, length = lone_rows.rules.takes.numbers[-1], period.length
    checks = checks_with_splits(period, most)
    # The first row that needs no check, cut somewhat off its middle.
    rest = checks.stop - most
    short = rest // 3
    cut = CutFigure(
        lone_rows.cell(short),
        most,
        lone_rows.cell(rest - short),
        lone_rows.cell(rest - short + length),
    )

    def checked(shift: int) -> StripFigure:
        frame = StripWindow(checks[0] + shift, checks[-1] + shift)
        return replace(lone_rows.strip(size + shift for size in both_ends(checks)), windows=[frame])

    longer_part = _(
        "To prove it, split a long row anywhere. Its longer part is in the repeating stretch, so "
        "{length:,} more sticks there change no number.",
        length=length,
    )
    same_moves = _(
        "So from {size:,} on, a row reaches the same numbers as the row {length:,} longer, "
        "provided that the shorter rows repeat. This is Guy and Smith’s theorem.",
        size=checks.stop,
        length=length,
    )
    the_rest = _(
        "That leaves rows {first:,} to {last:,}, and each does match the row {length:,} longer. "
        "So the period goes on for ever.",
        first=checks[0],
        last=checks[-1],
        length=length,
    )
    return {
        "longer-part": Step(longer_part, cut),
        "same-moves": Step(same_moves, cut),
        "for-ever": Step(the_rest, echo(period, checked), line="PERIOD ="),
    }
