"""What is said beside a game of sticks, against search."""

import re
from random import Random

import pytest

from solver.core.position import Player
from solver.games.sticks.presentation import solving_method
from solver.games.sticks.presentation.presenter import PRESENTER
from solver.games.sticks.presentation.solving_method import SolvingMethod
from solver.theory.sums import nim_sum
from tests.games.support import random_games, winner_of
from tests.positions import random_sticks, record_of

GAMES = [record for record in random_games("sticks", 200) if not record.over]
HUGE = " ".join(str(10**18 - 7**row) for row in range(20))


def wins(sticks):
    return winner_of(sticks) is sticks.to_move


def options(sticks):
    return [sticks.play(move) for move in sticks.moves_to_search()]


def test_columns_are_shown_only_where_evening_them_is_how_to_win():
    seen = set()
    for record in GAMES:
        sticks, figure = record.position, PRESENTER.figure(record, {}, analysed=True)
        if figure.columns:
            seen.add(sticks.rules.misere)
            assert wins(sticks) == bool(nim_sum(figure.numbers[size] for size in sticks.rows))
            for after in options(sticks):
                assert wins(after) == bool(nim_sum(solving_method.numbers(after)))
    assert seen == {False, True}


def test_the_reason_given_is_a_winners_only_for_a_winner():
    for sticks in (record.position for record in GAMES):
        hopeful = re.search("[Aa] move (can|reaches)|finds a", solving_method.why(sticks))
        assert bool(hopeful) == wins(sticks)
        if solving_method.method(sticks) is SolvingMethod.SINGLE_STICKS:
            left = options(sticks) if wins(sticks) else [sticks]
            assert any(set(each.rows) == {1} and len(each.rows) % 2 for each in left)


def test_a_hint_names_a_row_with_a_winning_move():
    for sticks in (record.position for record in GAMES):
        hint = PRESENTER.nudge(sticks)
        assert ("Every move" in hint) != wins(sticks)
        if row := re.search(r"in row (\d+)", hint):
            moves = (move for move in sticks.moves_to_search() if move.startswith(f"{row[1]}:"))
            assert any(not wins(sticks.play(move)) for move in moves)


def test_the_strip_is_true_and_its_best_arc_ends_on_a_losing_cell():
    for record in GAMES:
        strip = PRESENTER.figure(record, {}, analysed=True).strip
        colours = {cell.size: cell.colour.value for cell in strip.cells}
        for arc in strip.arcs:
            assert arc.origin - arc.target in record.start.rules.takes
            assert not arc.is_best or colours[arc.target] == "L"
        assert not strip.arcs or any(arc.is_best for arc in strip.arcs) == wins(record.position)


def test_nothing_tells_who_wins_when_that_is_off():
    for record in GAMES:
        figure = PRESENTER.figure(record, {}, analysed=False)
        assert (figure.strip, figure.columns, figure.note) == (None, None, "")
        words = PRESENTER.commentary(record, Player.FIRST, analysed=False)
        assert not re.search("win|los|odd|XOR", words)


@pytest.mark.parametrize(
    ("rows", "rules", "cause"),
    [
        (HUGE, {"take": "any", "split": True}, "odd column"),
        (HUGE, {"take": "1,2", "split": True}, "odd"),
        (HUGE, {"take": "1-100", "misere": True}, "too large to search"),
        ("100001", {"take": "23,33,65,75,98"}, "up to 100,000 sticks"),
    ],
)
def test_huge_rows_are_coached_without_listing_their_moves(rows, rules, cause):
    record = record_of("sticks", rows, **rules)
    sticks = record.position
    assert cause in PRESENTER.commentary(record, Player.FIRST, analysed=True)
    assert PRESENTER.nudge(sticks)
    for choice in PRESENTER.choices(sticks):
        sticks.play(choice.action)


def test_random_starts_keep_the_rules_and_can_be_pointed_at():
    rng = Random(1)
    for _ in range(100):
        like = random_sticks(rng)
        start = PRESENTER.random_start(rng, like)
        assert (start.rules, start.outcome(), PRESENTER.blanks(start)) == (like.rules, None, [])
