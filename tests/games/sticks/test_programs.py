"""The programs that explanations show are right, and `check` tells right ones from wrong."""

import subprocess
from random import Random

import pytest

from solver.core.game import Start
from solver.games.sticks import GAME, strategy
from solver.games.sticks.contest.cases import CONTEST
from solver.games.sticks.explanation.listings import listing_for
from tests.games.support import winner_of
from tests.judge.support import check, code
from tests.positions import random_sticks, record_of
from tests.programs import compiled

HUGE = str(10**18 - 3)
# A position for each program.
STARTS = [
    ("21", {"take": "2,4,7", "misere": True}),
    (HUGE, {"take": "2,4,7"}),
    ("5 9 4", {"take": "1,2", "split": True}),
    (f"{HUGE} 5", {"take": "2", "split": True}),
    (f"{HUGE} 5", {"take": "any", "misere": True}),
    ("5 4 3", {"take": "1,2", "split": True, "misere": True}),
]


def printed(source, sticks):
    said = []
    exec(source, {"input": lambda: GAME.write(sticks).input, "print": said.append})
    return said


def positions_like(start, rng):
    """Of both small and full size, with as many rows."""
    for longest in [2, 6, max(start.rows)] * 7:
        rows = " ".join(str(rng.randint(1, longest)) for _ in start.rows)
        yield GAME.open(Start(rows, GAME.write(start).settings))


def test_the_python_listing_names_the_winner_that_search_does():
    rng = Random(1)
    for sticks in (random_sticks(rng) for _ in range(150)):
        assert printed(listing_for(sticks).python, sticks) == [winner_of(sticks)]


@pytest.mark.needs("g++")
@pytest.mark.parametrize(("text", "rules"), STARTS)
def test_each_program_in_both_languages(text, rules, tmp_path):
    start = record_of("sticks", text, **rules).start
    listing = listing_for(start)
    program = compiled(listing.cpp, tmp_path)
    for sticks in positions_like(start, Random(2)):
        answer = subprocess.check_output(program, input=GAME.write(sticks).input, text=True)
        assert answer.split() == printed(listing.python, sticks) == [GAME.winner(sticks)]


@pytest.mark.parametrize("form", ["rows", "row"])
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"take": "any", "misere": True},
        {"take": "97-100"},
        {"take": "3", "split": True},
        {"take": "1,3,4", "misere": True},
        {"take": "1,2", "split": True, "misere": True},
    ],
)
def test_the_judge_asks_only_what_is_known_and_has_both_answers(form, rules):
    suite, rng = CONTEST.suites[form], Random(3)
    texts = [
        text for make in (suite.small, suite.edge, suite.full_size) for text in make(rng, rules)
    ]
    cases = [GAME.open(Start(text, rules)) for text in texts]
    assert set(map(strategy.is_winning, cases)) == {True, False}
    assert (max(len(case.rows) for case in cases) > 1) == (form == "rows")


def test_a_right_program_passes():
    table = listing_for(record_of("sticks", "5 5", take="2", split=True).start).python
    assert "Passed all" in check("sticks", code(table), "--take", "2", "--split").prose


def test_a_program_that_stops_short_of_huge_rows_is_shrunk_to_its_edge():
    short = code("n = int(input())", "print('First' if n % 4 and n < 2**17 else 'Second')")
    result = check("sticks", short, "--format", "huge-row")
    assert (result.status, result.record.start.rows) == (1, (2**17 + 1,))
    assert "passes every case with --format row" in result.prose


def test_adding_rows_up_is_refuted_by_a_small_case_with_its_reason():
    result = check(
        "sticks", code("print('First' if sum(map(int, input().split())) % 4 else 'Second')")
    )
    rows = result.record.start.rows
    assert (result.status, len(rows)) == (1, 2)
    assert "Grundy numbers are" in result.prose
    assert (sum(rows) % 4 > 0) != (winner_of(result.record.start) == "First")


def test_huge_rows_are_refused_where_no_period_is_known():
    result = check("sticks", code("pass"), "--take", "3", "--split", "--format", "huge-rows")
    assert (result.status, "is not known" in result.stderr) == (2, True)
