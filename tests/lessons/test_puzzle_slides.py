"""A puzzle on a slide gives nothing away, and its answer is its key."""

from random import Random

import pytest

from solver.games import catalogue
from solver.lessons.attempt import Attempt
from solver.lessons.auto_slides import about_a_puzzle
from solver.teaching.puzzle import Puzzle
from tests.positions import record_of
from webapp.practice import sets
from webapp.shell import links

KINDS = [(name, kind) for name in catalogue.MODULES for kind in catalogue.teaching(name).kinds]


def choosing_a_side(*actions):
    """First wins a row of 7 by taking 3."""
    puzzle = Puzzle(catalogue.teaching("sticks").kinds["side"], 1, (record_of("sticks", "7"),))
    return Attempt(about_a_puzzle(puzzle), (), actions)


@pytest.mark.parametrize(("name", "kind"), KINDS)
def test_help_gives_the_key_at_once(name, kind):
    game = catalogue.game(name)
    recipe = links.read_settings(sets.recipe_options(game), {"kind": kind})
    (puzzle,) = sets.draw_set(game, recipe, 1, Random(1))
    assert Attempt(about_a_puzzle(puzzle)).helped().sentence == puzzle.task().paper().answer


def test_help_on_the_wrong_side_gives_the_key_and_plays_no_lost_game():
    attempt = choosing_a_side("second")
    assert attempt.helped().sentence == attempt.slide.task.paper().answer


def test_no_hint_gives_a_mistake_away():
    assert choosing_a_side("first", "1:1").all_hints == []


def test_another_try_starts_at_the_choice_of_side():
    lost = choosing_a_side("first", "1:1", "1:1")
    assert (lost.scene.correct, lost.retried().actions) == (False, ())
