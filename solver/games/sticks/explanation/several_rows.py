"""Why several rows need more than colours, and what a Grundy number is."""

from dataclasses import replace

from solver.core.messages import _, sentences
from solver.games.sticks.explanation import period
from solver.games.sticks.explanation.figures import RowPair, RowPairsFigure
from solver.games.sticks.explanation.lone_rows import CLOSE_UP, LoneRows
from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.row_values import SPLIT_ROW_WITHOUT_PERIOD
from solver.games.sticks.rules import Sticks, SticksRules
from solver.teaching.explanation import WINNING_OR_LOSING, Chapter, Question, Step, chapter_of
from solver.teaching.strip import Colour, StripCell, sizes_near


def chapter(rules: SticksRules, title: str) -> Chapter[Sticks]:
    lone_rows = LoneRows.of_numbers(rules)
    least = rules.takes.least
    steps = {"twins": _twins(rules)}
    if other := _first_numbered(lone_rows, 2):
        steps["unlike"] = _unlike(least, other)
    steps["mex"] = _definition(lone_rows, is_needed=other is not None)
    if rules.split:
        steps["xor"] = _xor(lone_rows)
    return chapter_of("several", title, steps)


def _first_numbered(lone_rows: LoneRows, number: int) -> int | None:
    sizes = range(SPLIT_ROW_WITHOUT_PERIOD)
    return next((size for size in sizes if lone_rows[size] == number), None)


def _winners(first: int, second: int, together: Colour) -> RowPair:
    return RowPair((StripCell(first, Colour.WINNING), StripCell(second, Colour.WINNING)), together)


def _twins(rules: SticksRules) -> Step[Sticks]:
    size = rules.takes.least
    question = _(
        "A row of {size} is winning, since you can take it all. "
        "Are two such rows winning or losing?",
        size=size,
    )
    return Step(
        _(
            "A row of {size} is winning, but two of them are losing. Whatever you do in one row, "
            "your opponent copies in the other, and so moves last.",
            size=size,
        ),
        RowPairsFigure([_winners(size, size, Colour.LOSING)]),
        question=Question(
            question,
            WINNING_OR_LOSING,
            "losing",
            RowPairsFigure([_winners(size, size, Colour.HIDDEN)]),
        ),
    )


def _unlike(least: int, other: int) -> Step[Sticks]:
    twins = _winners(least, least, Colour.LOSING)
    text = _(
        "Rows of {least} and {other} are also both winning, but together they are winning. "
        "So colours alone cannot tell who wins several rows.",
        least=least,
        other=other,
    )
    return Step(text, RowPairsFigure([twins, _winners(least, other, Colour.WINNING)]))


def _definition(lone_rows: LoneRows, *, is_needed: bool) -> Step[Sticks]:
    least = lone_rows.rules.takes.least
    strip = lone_rows.strip(sizes_near([0, least], CLOSE_UP)).hiding(lambda size: size >= least)
    if is_needed:
        rule = _(
            "So give each row a Grundy number: the first of 0, 1, 2… that no move from it reaches."
        )
    else:
        rule = _(
            "Now give each row a Grundy number: the first of 0, 1, 2… that no move from it reaches."
        )
    return Step(
        sentences(rule, _("This is called the mex, and a row with no move gets 0.")),
        replace(strip, fresh=[cell.size for cell in strip.cells if cell.size < least]),
        line="grundy.append",
        values={"size": 0, "seen": set(), "grundy[size]": 0},
    )


def _two_rows(lone_rows: LoneRows) -> tuple[RowsFigure, int, int]:
    """And their numbers: 1 and 3 if there is a 3, since then one power cancels and one stays."""
    least = lone_rows.rules.takes.least
    other = _first_numbered(lone_rows, 3) or _first_numbered(lone_rows, 2) or least
    figure = RowsFigure.of(Sticks((least, other), lone_rows.rules)).with_columns()
    return figure, lone_rows[least], lone_rows[other]


def _xor(lone_rows: LoneRows) -> Step[Sticks]:
    figure, first, second = _two_rows(lone_rows)
    text = _(
        "A split leaves two rows, and their number together is the XOR (⊕) of their numbers. "
        "Write each as powers of two and cancel pairs: {first} ⊕ {second} = {total}.",
        first=first,
        second=second,
        total=first ^ second,
    )
    return Step(text, figure, line="seen.add")


def conclusion(rules: SticksRules) -> Chapter[Sticks]:
    """For a lone row, whose explanation has no sum of its own to work through."""
    lone_rows = LoneRows.of_numbers(rules)
    figure, first, second = _two_rows(lone_rows)
    text = _(
        "To add rows, write their numbers as powers of two and cancel pairs: {first} ⊕ {second} = "
        "{total}. Several rows are losing exactly when this XOR is 0.",
        first=first,
        second=second,
        total=first ^ second,
    )
    steps = period.in_brief(lone_rows)
    steps["xor"] = Step(text, figure)
    return chapter_of("adding", _("Adding rows up"), steps)
