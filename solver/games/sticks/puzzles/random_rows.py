"""Rows of sticks that suit a level."""

from dataclasses import replace
from random import Random

from solver.core.options import Settings
from solver.core.record import Record
from solver.games.sticks import GAME, strategy
from solver.games.sticks.contest.parsing import read_rules
from solver.games.sticks.presentation.stick_places import LONGEST_LOOSE
from solver.games.sticks.rules import Sticks
from solver.games.sticks.takes import Takes
from solver.teaching.puzzle import Games, Puzzle

# By the number of rows: their sizes, counted from the least take.
_SIZES = {1: range(7, 19), 2: range(2, 11), 3: range(1, 9)}
_SIZES_TO_SPLIT = {1: range(4, 9), 2: range(1, 6), 3: range(5)}
_MOST_ROWS = max(_SIZES)
# Up to this least take, those sizes can all be drawn stick by stick.
_SMALL_TAKE = LONGEST_LOOSE - _SIZES[1][-1]
# Past this, no row that can be drawn so would last two moves.
_LARGEST_LEAST_TAKE = LONGEST_LOOSE // 2
_DRAWS = 60


def is_sound(puzzle: Puzzle[Sticks]) -> bool:
    sticks = puzzle.position
    is_small = len(sticks.rows) <= _MOST_ROWS and max(sticks.rows, default=0) <= LONGEST_LOOSE
    is_open = not puzzle.record.moves and not sticks.outcome()
    return is_small and is_open and strategy.is_known(sticks)


def draw(
    level: int, rng: Random, settings: Settings, *, share_winning: float, keeps_large_takes: bool
) -> Games[Sticks]:
    """As many rows as the level, or one more where so few cannot have the wanted winner."""
    wins = rng.random() < share_winning
    rules = read_rules(settings)
    if rules.takes.least > (_LARGEST_LEAST_TAKE if keeps_large_takes else _SMALL_TAKE):
        rules = replace(rules, takes=Takes(tuple(sorted(rng.sample(range(1, _SMALL_TAKE + 1), 2)))))
    fewest = min(level + rules.takes.is_any, _MOST_ROWS)
    for attempt in range(2 * _DRAWS):
        count = min(fewest + attempt // _DRAWS, _MOST_ROWS)
        sizes = (_SIZES_TO_SPLIT if rules.split else _SIZES)[count]
        if rules.takes.least > _SMALL_TAKE:
            # Where a row lasts a move or two, only a pair of rows has either winner often.
            count = 2 if attempt >= _DRAWS or 3 * rules.takes.least > LONGEST_LOOSE else count
            sizes = range(LONGEST_LOOSE - rules.takes.least + 1)
        rows = sorted(rules.takes.least + rng.choice(sizes) for _row in range(count))
        if strategy.is_winning(sticks := Sticks(tuple(rows), rules)) is wins:
            break
    return (Record.replay(GAME, sticks),)
