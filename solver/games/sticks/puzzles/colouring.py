"""Colour the strip yourself."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.core.errors import InputError
from solver.core.formatting import listed, quoted
from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.sticks import GAME, strategy
from solver.games.sticks.presentation.reasons import why_coloured
from solver.games.sticks.puzzles import random_strips
from solver.games.sticks.rules import Sticks, SticksRules
from solver.games.sticks.takes import Takes
from solver.teaching.puzzle import SUBMIT, PrintedPuzzle, Puzzle, Scene, before_submitting, toggled
from solver.teaching.strip import Colour, StripFigure

# How many takes there are, the largest that they may be, and the longest row.
_SHAPES_BY_LEVEL = {1: (2, 5, 10), 2: (3, 6, 15), 3: (3, 9, 21)}
_LONGEST = max(longest for _count, _most, longest in _SHAPES_BY_LEVEL.values())


class ColourTheStrip(random_strips.StripKind):
    name = "colour"
    title = N_("Colour the strip")

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Sticks]]:
        count, most, longest = _SHAPES_BY_LEVEL[level]
        takes = Takes(tuple(sorted(rng.sample(range(1, most + 1), count))))
        return (
            Record.replay(GAME, Sticks((longest,), SticksRules(takes, misere=rules["misere"]))),
        )

    def is_sound(self, puzzle: Puzzle[Sticks]) -> bool:
        row = puzzle.position
        return super().is_sound(puzzle) and not row.outcome() and row.rows[0] <= _LONGEST

    def scene(self, puzzle: Puzzle[Sticks], actions: Sequence[str]) -> Scene:
        rules, sizes = puzzle.position.rules, _sizes(puzzle)
        clicks, submitted = before_submitting(actions)
        marked = toggled([_cell(click, sizes) for click in clicks])
        prompt = sentences(random_strips.stated(rules), _("Mark every losing row."))
        if not submitted:
            figure = replace(
                StripFigure.of(sizes),
                marks=dict.fromkeys(marked, Colour.LOSING),
                actions={size: str(size) for size in sizes},
            )
            parts = frozenset(map(str, marked))
            return Scene(prompt, figure, choices=(SUBMIT,), clickable=True, marked=parts)
        figure = random_strips.coloured(sizes, rules)
        wrong = [
            size for size in sizes if (size in marked) == random_strips.is_winning(size, rules)
        ]
        if not wrong:
            return Scene(prompt, figure, _answer(sizes, rules), correct=True)
        # The first wrong cell's options are all coloured rightly, so the strip itself refutes it.
        row = strategy.lone_row(wrong[0], rules)
        marks = {size: Colour.of(size not in marked) for size in wrong}
        tally = ngettext("{n} cell is wrong.", "{n} cells are wrong.", len(wrong))
        feedback = sentences(tally, why_coloured(row))
        return Scene(prompt, _with_moves(replace(figure, marks=marks), row), feedback, False)

    def paper(self, puzzle: Puzzle[Sticks]) -> PrintedPuzzle:
        rules, sizes = puzzle.position.rules, _sizes(puzzle)
        return PrintedPuzzle(
            sentences(random_strips.stated(rules), _("Mark every losing row.")),
            StripFigure.of(sizes),
            _answer(sizes, rules),
            random_strips.coloured(sizes, rules),
            is_written=False,
        )


def _sizes(puzzle: Puzzle[Sticks]) -> range:
    return range(puzzle.position.rows[0] + 1)


def _cell(action: str, sizes: range) -> int:
    if action not in map(str, sizes):
        raise InputError(_("The strip has no cell {cell}.", cell=quoted(action)))
    return int(action)


def _with_moves(figure: StripFigure, row: Sticks) -> StripFigure:
    size = sum(row.rows)
    targets = [size - taken for taken in row.rules.takes.up_to(size)]
    wins = targets and strategy.is_winning(row)
    return figure.holding(size, targets, sum(row.play(GAME.best_move(row)).rows) if wins else None)


def _answer(sizes: range, rules: SticksRules) -> str:
    losing = [size for size in sizes if not random_strips.is_winning(size, rules)]
    return ngettext(
        "The only losing row is {rows}.",
        "The losing rows are {rows}. No move leads from one of them to another.",
        len(losing),
        rows=listed(losing),
    )
