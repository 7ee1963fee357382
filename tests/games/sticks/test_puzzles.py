import re

import pytest

from solver.core.position import Player
from solver.games.sticks.strategy import lone_row
from solver.teaching.puzzle import LEVELS
from tests.games.support import assert_even, drawn, played_well, winner_of

USUAL = {"take": "1-3", "split": False, "misere": False}
VARIANTS = [
    USUAL | changes
    for changes in (
        {},
        {"take": "1,3,4", "misere": True},
        {"take": "any"},
        {"take": "any", "misere": True},
        {"take": "1,2", "split": True},
        {"take": "2", "split": True, "misere": True},
        {"take": "50,60"},
    )
]


def losing_rows(rules, longest):
    return [n for n in range(longest + 1) if winner_of(lone_row(n, rules)) is Player.SECOND]


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_right_side_can_win_and_neither_is_the_usual_answer(level):
    for puzzle in drawn("sticks", "side", level, 14, VARIANTS):
        winner = winner_of(puzzle.position)
        assert puzzle.task().paper().answer.startswith(winner)
        for side in Player:
            assert played_well(puzzle, side.lower(), side).correct == (side is winner)
    many = drawn("sticks", "side", level, 210, VARIANTS)
    assert_even([puzzle.games[0].winner(0) for puzzle in many], 2)


@pytest.mark.parametrize("level", LEVELS)
def test_exactly_the_winning_moves_are_accepted(level):
    for puzzle in drawn("sticks", "moves", level, 14, VARIANTS):
        sticks = puzzle.position
        moves = list(sticks.moves_to_search())
        winning = {move for move in moves if winner_of(sticks.play(move)) is Player.FIRST}
        assert puzzle.task().scene([*winning, "submit"]).correct
        assert set(puzzle.task().paper().answer_figure.marks) == winning
        for move in moves[:4]:
            scene = puzzle.task().scene([*winning, move, "submit"])
            assert (scene.correct, "” loses" in scene.feedback) == (False, move not in winning)


@pytest.mark.parametrize("level", LEVELS)
def test_exactly_the_losing_cells_are_accepted(level):
    for puzzle in drawn("sticks", "colour", level, 14, VARIANTS):
        losing = list(map(str, losing_rows(puzzle.position.rules, puzzle.position.rows[0])))
        assert puzzle.task().scene([*losing, "submit"]).correct
        assert re.findall(r"\d+", puzzle.task().paper().answer) == losing
        scene = puzzle.task().scene([*losing, "5", "submit"])
        colour = "losing" if "5" in losing else "winning"
        assert (scene.correct, f"A row of 5 is {colour}" in scene.feedback) == (False, True)


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_period_is_accepted_and_the_long_row_follows_from_it(level):
    for puzzle in drawn("sticks", "period", level, 14, VARIANTS):
        row, first = puzzle.position, puzzle.task().scene(())
        # From the bottom up, which keeps the plain search shallow.
        losing = set(losing_rows(row.rules, max(row.rows[0], 100)))
        for choice in first.choices:
            length = int(choice.action)
            repeats = all((n in losing) == (n + length in losing) for n in range(40, 80))
            scene = puzzle.task().scene([choice.action])
            assert scene.correct is (None if repeats else False)
            if not repeats:
                one, other, apart = map(int, re.findall(r"\d+", scene.feedback)[:3])
                assert (one in losing) != (other in losing)
                assert other - one == apart == length
                assert other <= scene.figure.cells[-1].size
                continue
            answer = "losing" if row.rows[0] in losing else "winning"
            scene = puzzle.task().scene([choice.action, answer])
            size, small, times, period = map(int, re.findall(r"\d+", scene.feedback)[:4])
            assert (scene.correct, f"is {answer}" in scene.feedback) == (True, True)
            assert (size, size in losing) == (small + times * period, small in losing)


def test_no_place_among_the_choices_is_the_usual_period():
    places = [
        [
            puzzle.task().scene([choice.action]).correct
            for choice in puzzle.task().scene(()).choices
        ].index(None)
        for puzzle in drawn("sticks", "period", 2, 200, [USUAL])
    ]
    assert_even(places, 4)
