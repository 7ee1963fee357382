"""The cases keep to the contests' limits, and shrinking always comes to an end."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.core.errors import InputError
from solver.core.game import Start
from solver.core.position import Player
from solver.core.record import Record
from solver.games import catalogue
from solver.judge.report import Failure, Fault
from solver.judge.shrink import cuts, shrink
from tests.judge.support import suite_of
from tests.parts import WITH_JUDGE


def positions(name, stage, seed=1, form=None):
    cases = getattr(suite_of(name, form), stage)(Random(seed), {})
    return [catalogue.game(name).open(Start(case)) for case in cases]


def shrunk(name, case, fails, seconds=600):
    game, suite = catalogue.game(name), suite_of(name)

    def simpler(position):
        for text in suite.simpler(position):
            try:
                yield game.open(Start(text))
            except InputError:
                continue

    def failure_on(position):
        return Failure(Fault.CRASH, (), Record.replay(game, position), "")

    failure = shrink(
        failure_on(game.open(Start(case))),
        simpler,
        lambda position: failure_on(position) if fails(position) else None,
        seconds,
    )
    return game.write(failure.record.start).input


@pytest.mark.parametrize("name", WITH_JUDGE)
@pytest.mark.parametrize("seed", range(10))
def test_small_cases_are_legal_and_follow_the_seed(name, seed):
    cases = positions(name, "small", seed)
    assert cases == positions(name, "small", seed)
    assert cases != positions(name, "small", seed + 1)


def test_small_boards_cover_every_size_of_the_subtask():
    sizes = {(grid.board.height, grid.board.width) for grid in positions("grid", "small")}
    assert sizes == {(height, width) for height in range(1, 5) for width in range(1, 5)}


def test_full_size_boards_reach_the_limit_and_have_both_winners():
    grids = [grid for grid in positions("grid", "full_size") if "#" in "".join(grid.board.rows)]
    assert {(grid.board.height, grid.board.width) for grid in grids} == {(100, 100)}
    assert {catalogue.game("grid").winner(grid) for grid in grids} == set(Player)


@pytest.mark.parametrize(("form", "longest"), [("gym", 10**6), ("atcoder", 10**5)])
def test_full_size_strings_reach_the_limit_in_all_four_kinds(form, longest):
    words = [letters.word for letters in positions("letters", "full_size", form=form)]
    assert max(map(len, words)) == longest
    assert len({(len(word) % 2, word[0] == word[-1]) for word in words}) == 4


@given(st.integers(0, 10**6), st.integers(0, 3))
def test_cuts_remove_something_and_leave_enough(length, keep):
    spans = list(cuts(length, keep))
    assert bool(spans) == (length > keep)
    for start, stop in spans:
        assert 0 <= start < stop <= length
        assert length - (stop - start) >= keep


@given(st.lists(st.integers(1, 10**9), min_size=3, max_size=3, unique=True))
def test_piles_shrink_as_far_as_the_cause_allows(sizes):
    def falls(piles):
        return piles.state.size(1) > piles.state.size(3)

    case = " ".join(map(str, sizes if sizes[0] > sizes[2] else sizes[::-1]))
    assert sorted(shrunk("piles", case, falls).split()) == ["1", "2", "3"]


def test_a_board_shrinks_to_its_cause():
    rows = ["." * 40] * 20 + ["." * 25 + "##" + "." * 13] + ["#." * 20] * 9
    small = shrunk("grid", "\n".join(rows), lambda grid: "##" in "/".join(grid.board.rows))
    assert small == "1 3\n.##"


def test_a_string_shrinks_to_its_cause_and_to_plain_letters():
    assert shrunk("letters", "xyz" * 50 + "qy", lambda s: len(set(s.word)) > 3) == "4\nabcd"


def test_shrinking_stops_when_its_time_is_up():
    assert shrunk("piles", "50 20 60", lambda piles: True, seconds=0) == "50 20 60"
