import re
from random import Random

import pytest

from solver.games.sticks import GAME
from solver.games.sticks.contest.parsing import read_rules
from solver.games.sticks.lab.cases import SUBJECT
from solver.games.sticks.strategy import colours_period, lone_row
from solver.lab.trial import try_conjecture
from tests.games.support import winner_of
from tests.messages import fields_in, says
from tests.positions import random_sticks, record_of


def test_the_cases_and_what_is_said_of_them_agree_with_search():
    rng = Random(1)
    for sticks in (random_sticks(rng) for _ in range(25)):
        for case in SUBJECT.cases(GAME.write(sticks).settings)[:10]:
            wins = winner_of(lone_row(case.size, sticks.rules)) == "First"
            assert case.refute(wins) is None
            found = case.refute(not wins)
            winning, losing = (
                ("row_stuck_wins", "row_can_leave"),
                ("row_stuck_loses", "row_cannot_win"),
            )
            assert any(
                says(found.but, each, size=case.size) for each in (winning if wins else losing)
            )
            for move in found.refutation:
                after = found.record.play(move).position
                assert winner_of(after) == "First"
                (claim,) = fields_in(found.but, "row_can_leave")
                assert re.findall(r"\d+", str(claim["left"])) == GAME.write(after).input.split()


@pytest.mark.parametrize(("take", "period"), [("1,2", (1, 1)), ("2", (36, 34)), ("1", (0, 2))])
def test_the_period_of_the_colours_with_split(take, period):
    assert colours_period(record_of("sticks", "1", take=take, split=True).start.rules) == period


def test_a_misere_split_game_says_how_far_it_was_tried():
    settings = {"take": "1,2", "split": True, "misere": True}
    scope = try_conjecture(SUBJECT, "n > 0", settings).scope
    (longest,) = (claim["longest"] for claim in fields_in(scope, "rows_tried"))
    known = [GAME.winner(lone_row(n, read_rules(settings))) for n in (longest, longest + 1)]
    assert (says(scope, "longer_rows_unknown"), bool(known[0]), known[1]) == (True, True, None)


def test_a_long_pattern_is_tried_twice_over():
    settings = {"take": "12,59,71", "split": False, "misere": False}
    assert colours_period(read_rules(settings)) == (0, 1_548)
    assert SUBJECT.cases(settings)[-1].size == 3_096
    assert says(SUBJECT.scope(settings), "rows_tried", longest=3_096)
