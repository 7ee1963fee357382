from itertools import combinations_with_replacement, count, islice
from random import Random

import pytest

from solver.core.value import Reason, Unknown, Value
from solver.games.sticks import GAME, row_values, search, strategy
from solver.games.sticks.rules import Sticks, SticksRules
from tests.games.sticks.support import rules_of
from tests.positions import random_sticks, random_takes, record_of
from tests.reference_solver import ReferenceSolver


def plain_numbers(takes, split, length):
    numbers = []
    for size in range(length):
        seen = {
            numbers[left] ^ numbers[size - taken - left]
            for taken in takes
            if taken <= size
            for left in range(size - taken + 1 if split else 1)
        }
        numbers.append(next(n for n in count() if n not in seen))
    return numbers


def plain_colours(takes, misere, length):
    wins = []
    for size in range(length):
        after = [wins[size - taken] for taken in takes if taken <= size]
        wins.append(not all(after) if after else misere)
    return wins


def assert_is_the_least_period(period, truth):
    start, length = period
    assert start + 2 * length < len(truth)
    assert truth[start:-length] == truth[start + length :]
    assert start == 0 or truth[start - 1] != truth[start - 1 + length]
    tail = truth[start : start + 2 * length]
    assert all(tail[:-shorter] != tail[shorter:] for shorter in range(1, length))


def test_values_and_best_moves_agree_with_the_reference_solver():
    rng, reference_solver = Random(1), ReferenceSolver()
    for sticks in (random_sticks(rng) for _ in range(250)):
        truth = reference_solver.value(sticks)
        assert strategy.value(sticks) == truth
        assert set(strategy.best_moves(sticks)) == set(reference_solver.best_moves(sticks))


def test_theory_alone_finds_the_winner_and_a_winning_move(monkeypatch):
    monkeypatch.setattr(search, "value", lambda sticks: None)
    rng, reference_solver = Random(2), ReferenceSolver()
    for sticks in (random_sticks(rng) for _ in range(400)):
        rules, truth = sticks.rules, reference_solver.winner(sticks)
        needs_search = rules.misere and not rules.takes.is_any
        if needs_search and (rules.split or len(sticks.live_rows) > 1):
            assert strategy.value(sticks) == Unknown(Reason.BEYOND_THE_STRATEGY)
            continue
        assert strategy.value(sticks) == Value.win_or_loss(truth is sticks.to_move)
        winners = {reference_solver.winner(sticks.play(m)) for m in strategy.best_moves(sticks)}
        assert winners == (set() if sticks.outcome() else {truth})


@pytest.mark.parametrize("split", [False, True])
def test_misere_nim_follows_boutons_rule_even_with_splits(split):
    reference_solver = ReferenceSolver()
    for rows in combinations_with_replacement(range(5), 3):
        sticks = Sticks(tuple(filter(None, rows)), rules_of("any", split, misere=True))
        assert strategy.is_winning(sticks) == (reference_solver.winner(sticks) is sticks.to_move)


@pytest.mark.parametrize(
    ("rules", "period"),
    [
        (rules_of("1-3"), (0, 4)),
        (rules_of("1,3,4"), (0, 7)),
        (rules_of("1,2", split=True), (71, 12)),
        (rules_of("2", split=True), (53, 34)),
        (rules_of("1-100"), (0, 101)),
        (rules_of("any"), None),
        (rules_of("23,33,65,75,98"), None),
        (rules_of("1,2", split=True, misere=True), None),
    ],
)
def test_the_known_periods(rules, period):
    assert strategy.period(rules) == period


def test_the_colours_can_repeat_sooner_than_the_numbers():
    rules = rules_of("4,6,11,14")
    assert (row_values.colours(rules).period.length, strategy.period(rules).length) == (17, 34)


def test_periods_without_split_are_the_least_and_hold_far_past_their_proof():
    rng = Random(3)
    for takes in (random_takes(rng, rng.choice((6, 15))) for _ in range(60)):
        misere = rng.random() < 0.5
        rules = SticksRules(takes, misere=misere)
        for series, truth in (
            (row_values.grundy_numbers(rules), plain_numbers(takes.numbers, False, 2_000)),
            (row_values.colours(rules), plain_colours(takes.numbers, misere, 2_000)),
        ):
            assert list(map(series.at, range(len(truth)))) == truth
            assert_is_the_least_period(series.period, truth)


@pytest.mark.parametrize("take", ["1", "2", "1,2", "2,3", "3"])
def test_numbers_with_split_hold_past_the_table(take):
    rules = rules_of(take, split=True)
    series, truth = (
        row_values.grundy_numbers(rules),
        plain_numbers(rules.takes.numbers, True, 1_200),
    )
    assert list(map(series.at, range(1_001))) == truth[:1_001]
    if take == "3":
        assert (series.period, series.at(1_001)) == (None, None)
    else:
        assert list(map(series.at, range(len(truth)))) == truth
        assert_is_the_least_period(series.period, truth)


@pytest.mark.parametrize(
    "rules",
    [{"take": "1,3,4"}, {"take": "any"}, {"take": "any", "misere": True}]
    + [{"take": take, "split": True} for take in ("1,2", "2", "any")],
)
def test_a_win_is_kept_from_rows_of_any_length(rules):
    rng, wins = Random(4), 0
    for _ in range(30):
        rows = " ".join(str(rng.randint(1, 10**18)) for _ in range(rng.randint(1, 20)))
        record = record_of("sticks", rows, **rules)
        moves = list(islice(GAME.best_moves(record.position), 20))
        assert {record.play(move).winner() for move in moves} == {record.winner(0)}
        wins += record.winner(0) is record.position.to_move
    assert wins


@pytest.mark.parametrize(
    ("known", "unknown", "rules"),
    [
        ("100000 5", "100001 5", {"take": "23,33,65,75,98"}),
        ("1000", "1001", {"take": "3", "split": True}),
        ("1000000000000000000", "1000 1000", {"misere": True}),
        ("25", "60", {"take": "1,2", "split": True, "misere": True}),
    ],
)
def test_past_the_limits_the_winner_is_not_known_and_play_goes_on(known, unknown, rules):
    assert record_of("sticks", known, **rules).winner(0)
    record = record_of("sticks", unknown, **rules)
    assert record.values[0] == Unknown(Reason.BEYOND_THE_STRATEGY)
    assert record.play(GAME.best_move(record.position)).moves


def test_just_past_the_limit_a_known_win_is_taken():
    rules = rules_of("3", split=True)
    numbers = row_values.grundy_numbers(rules).values
    sticks = Sticks((1_001, numbers.index(numbers[998])), rules)
    assert list(strategy.best_moves(sticks)) == ["1:3"]


def test_all_that_follows_a_searched_position_is_searched():
    rng, crossed = Random(5), 0
    for _ in range(60):
        rules = SticksRules(random_takes(rng, 6), split=rng.random() < 0.5)
        line = [Sticks(tuple(rng.choices(range(1, 40), k=rng.randint(1, 5))), rules)]
        while not line[-1].outcome():
            line.append(line[-1].after(rng.choice(list(line[-1].legal_takes()))))
        assert list(map(search.fits, line)) == sorted(map(search.fits, line))
        crossed += not search.fits(line[0])
    assert crossed
