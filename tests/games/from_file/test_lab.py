"""The lab tells a near miss from the true rule of a game in a file."""

import re

import pytest

from solver.games.grid.presentation.empty_board import CornerDistance, QueenLines
from solver.lab.trial import try_conjecture
from tests.games.from_file.support import SOURCES, opened

WYTHOFF = """start = (5, 8)
def moves(p):
    a, b = p
    yield from ((rest, b) for rest in range(a))
    yield from ((a, rest) for rest in range(b))
    yield from ((a - k, b - k) for k in range(1, min(p) + 1))
"""
NIM = """start = (3, 4, 5)
def moves(p): return [p[:i] + (k,) + p[i + 1:] for i in range(3) for k in range(p[i])]
"""


def pairs_named(case):
    found = re.findall(r"\((\d+), (\d+)\)", case.says + case.but)
    return [(int(a), int(b)) for a, b in found]


def test_a_ratio_near_the_golden_one_falls_in_a_file_of_wythoffs_game():
    subject, lines = opened(WYTHOFF)[0].lab.subject, QueenLines(1_000, misere=False)
    for digits in (16_180, 16_181, 16_190):
        rule = f"min(a, b) != {digits} * abs(a - b) // 10000"
        pair, target = pairs_named(try_conjecture(subject, rule, {}).counterexample)
        assert all(min(p) == digits * abs(p[0] - p[1]) // 10_000 for p in (pair, target))
        assert lines.target(CornerDistance(*pair)) or lines.target(CornerDistance(*target))
    assert try_conjecture(subject, "min(a, b) != (abs(a-b) + isqrt(5*(a-b)**2)) // 2", {}).holds


@pytest.mark.parametrize("digits", [1_618, 1_619])
def test_a_ratio_near_the_golden_one_falls_in_euclids_game(digits):
    bundle, _, wins = opened(SOURCES["euclid"])
    rule = f"min(a, b) > 0 and (a == b or 1000 * max(a, b) > {digits} * min(a, b))"
    named = pairs_named(try_conjecture(bundle.lab.subject, rule, {}).counterexample)
    assert any(wins(p) != (1_000 * max(p) > digits * min(p)) for p in named)


def test_a_rule_about_tuples_is_tried_on_larger_starts_too():
    subject = opened(NIM)[0].lab.subject
    assert try_conjecture(subject, "nim_sum % 8 != 0", {}).counterexample
    finding = try_conjecture(subject, "nim_sum != 0", {})
    assert (finding.holds, finding.checked) == (True, 10 * 13 * 16)
    assert "(9, 12, 15)" in str(finding.scope)


@pytest.mark.parametrize("name", ["chomp", "grundy"])
def test_a_larger_start_keeps_its_shape_and_its_cases_are_true(name):
    bundle, _, wins = opened(SOURCES[name])
    cases = bundle.lab.subject.cases({})
    assert len(cases) > 2_000
    for case in cases[::7]:
        assert case.is_winning == wins(node := case.position.node)
        assert list(node) == sorted(node, reverse=True)


def test_a_number_that_play_does_not_count_down_is_not_enlarged():
    source = """start = (6, 2, 1)
def moves(p): return [(p[0] - k, p[1], 1 - p[2]) for k in range(1, min(p[:2]) + 1)]"""
    values = [case.values for case in opened(source)[0].lab.subject.cases({})]
    assert [{each[name] for each in values} for name in "bc"] == [{2}, {0, 1}]
    assert max(each["a"] for each in values) > 6


def test_a_heap_of_one_is_enlarged_like_any_other():
    subject = opened(f"{NIM}\nstart = (1, 2, 4)")[0].lab.subject
    assert try_conjecture(subject, "nim_sum != 0 or a > 1", {}).counterexample
