"""Why the winner of some rows of sticks wins. The rules decide which chapters that takes."""

from dataclasses import replace

from solver.core.messages import _
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.sticks.explanation import (
    best_line,
    colours,
    grundy_numbers,
    introduction,
    misere,
    period,
    several_rows,
    sums,
)
from solver.games.sticks.explanation.listings import listing_for
from solver.games.sticks.explanation.lone_rows import LoneRows
from solver.games.sticks.presentation import solving_method
from solver.games.sticks.rules import Sticks, SticksRules
from solver.teaching.explanation import Chapter, Explanation, Step
from solver.teaching.listing import Listing


def explain(record: Record[Sticks], view: Settings) -> Explanation[Sticks]:
    sticks, rules = record.position, record.position.rules
    has_colours = rules.takes.is_any or not rules.split
    is_lone_row = solving_method.is_lone_row(sticks)
    chapters = [introduction.chapter(sticks), *(colours.chapters(rules) if has_colours else ())]
    if is_lone_row:
        chapters += _period_of_colours(sticks)
    elif rules.misere:
        chapters.append(misere.chapter(sticks))
    else:
        chapters += _numbering(sticks)
    chapters += [*sums.chapters(record), *best_line.chapters(record)]
    if is_lone_row and not rules.misere:
        chapters += _postscript(rules)
    listing = listing_for(sticks)
    return Explanation([_lit_in(listing, chapter) for chapter in chapters], listing)


def _period_of_colours(sticks: Sticks) -> list[Chapter[Sticks]]:
    rules = sticks.rules
    if rules.takes.is_any:
        return []
    return [period.chapter(LoneRows.of_colours(rules), sticks.rows, colours.longest_told(rules))]


def _numbering(sticks: Sticks) -> list[Chapter[Sticks]]:
    rules = sticks.rules
    chapters = [
        several_rows.chapter(rules, _("More than one row")),
        *grundy_numbers.chapters(rules),
    ]
    if not rules.takes.is_any:
        chapters.append(period.chapter(LoneRows.of_numbers(rules), sticks.rows))
    return chapters


def _postscript(rules: SticksRules) -> list[Chapter[Sticks]]:
    """Grundy numbers, which a lone row did not need."""
    return [
        several_rows.chapter(rules, _("What if there were several rows?")),
        *grundy_numbers.chapters(rules),
        several_rows.conclusion(rules),
    ]


def _lit_in(listing: Listing | None, chapter: Chapter[Sticks]) -> Chapter[Sticks]:
    """The program is the shortest for this position, so it lacks the lines of some steps."""
    lines = [each.lstrip() for each in listing.python.splitlines()] if listing else []

    def has_line(start: str) -> bool:
        return any(each.startswith(start) for each in lines)

    def step(key: str) -> Step[Sticks]:
        told = chapter.step(key)
        return told if has_line(told.line) else replace(told, line="", values={})

    # The rule for colours is all that the plainest program needs.
    is_plain = has_line("wins.append") and not has_line("PERIOD")
    is_derived = is_plain and chapter.name in ("sweep", "period")
    return replace(chapter, step=step, shows_code=chapter.shows_code or is_derived)
