import re

import pytest

from solver.core.position import Player
from solver.games.sticks.strategy import lone_row
from solver.teaching.puzzle import LEVELS
from tests.games.support import assert_even, drawn, played_well, winner_of
from tests.messages import fields_in, said_among, says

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
            assert (
                scene.correct,
                bool(said_among(scene.feedback, "marked_move_loses", "marked_move_ends_in_a_loss")),
            ) == (False, move not in winning)


@pytest.mark.parametrize("level", LEVELS)
def test_exactly_the_losing_cells_are_accepted(level):
    for puzzle in drawn("sticks", "colour", level, 14, VARIANTS):
        losing = list(map(str, losing_rows(puzzle.position.rules, puzzle.position.rows[0])))
        assert puzzle.task().scene([*losing, "submit"]).correct
        assert re.findall(r"\d+", puzzle.task().paper().answer) == losing
        scene = puzzle.task().scene([*losing, "5", "submit"])
        reasons = (
            ("row_cannot_win", "row_stuck_loses")
            if "5" in losing
            else ("row_can_leave", "row_stuck_wins")
        )
        assert scene.correct is False
        assert any(says(scene.feedback, reason, size=5) for reason in reasons)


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
                (clash,) = fields_in(scene.feedback, "puzzle_colours_differ")
                one, other, apart = clash["size"], clash["later"], clash["guess"]
                assert (one in losing) != (other in losing)
                assert other - one == apart == length
                assert other <= scene.figure.cells[-1].size
                continue
            answer = "losing" if row.rows[0] in losing else "winning"
            scene = puzzle.task().scene([choice.action, answer])
            said = "puzzle_row_loses_like" if answer == "losing" else "puzzle_row_wins_like"
            (like,) = fields_in(scene.feedback, said, size=row.rows[0], length=length)
            assert scene.correct
            assert row.rows[0] == like["small"] + like["times"] * length
            assert (row.rows[0] in losing) == (like["small"] in losing)


def test_no_place_among_the_choices_is_the_usual_period():
    places = [
        [
            puzzle.task().scene([choice.action]).correct
            for choice in puzzle.task().scene(()).choices
        ].index(None)
        for puzzle in drawn("sticks", "period", 2, 200, [USUAL])
    ]
    assert_even(places, 4)
