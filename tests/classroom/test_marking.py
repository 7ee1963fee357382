"""What the server calls a right vote, against the tests' own search."""

from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from random import Random

import pytest

from solver.core.errors import InputError
from solver.core.record import Record
from solver.games import catalogue
from solver.lessons import voting
from solver.lessons.attempt import begin
from solver.lessons.auto_slides import about_a_position, about_a_puzzle
from solver.lessons.voting import VoteCount
from solver.teaching.tasks.task import SUBMIT
from tests.lessons.support import EVERY_SLIDE, right_way, started
from tests.reference_solver import ReferenceSolver
from webapp.practice import sets
from webapp.shell import links
from webapp.shell.links import GameLink

GAMES = [
    ("grid", {"input": "....\n.#..\n...."}),
    ("grid", {"input": "....\n....\n..#.", "piece": "queen", "misere": "1"}),
    ("letters", {"input": "abcabac"}),
    ("letters", {"input": "abc"}),
    ("sticks", {"input": "3 4", "take": "any"}),
    ("sticks", {"input": "7", "take": "1-2", "split": "1"}),
]


def playing(name, fields):
    record: Record = GameLink.read(catalogue.game(name), fields).record
    return begin(about_a_position(record)["play"](), Random(0))


@pytest.mark.parametrize(("name", "fields"), GAMES)
def test_a_vote_is_right_exactly_when_it_keeps_the_win(name, fields):
    reference_solver, unseen, marks = ReferenceSolver(), [playing(name, fields)], set()
    while unseen:
        attempt = unseen.pop()
        game = attempt.scene.turn
        position = game.position
        for move in position.moves_to_search():
            before, after = map(reference_solver.value, (position, position.play(move)))
            marks.add(mark := voting.judge(attempt, voting.spelled(attempt, move)))
            if mark is not None:
                assert before.is_winning
                assert mark == (not after.is_winning)
                assert voting.is_quickest(game, move) == (
                    mark and after.distance == before.distance - 1
                )
            elif name != "letters" and len(list(position.moves_to_search())) > 1:
                assert not before.is_winning
            if not (later := attempt.acting(move)).is_over and len(later.actions) < 3:
                unseen.append(later)
    # No move of letters is better than another.
    assert marks == ({None} if name == "letters" else {True, False, None})


@pytest.mark.parametrize(
    "fields", [{"input": "1 3 5", "locked": "3"}, {"input": "1 2 4", "locked": "3"}]
)
def test_an_offer_is_right_exactly_when_none_wins_sooner(fields):
    attempt, reference_solver = playing("piles", fields | {"turns": "2"}), ReferenceSolver()
    position = attempt.scene.turn.position
    best = reference_solver.best_moves(position)
    marks = {offer: voting.judge(attempt, (offer,)) for offer in position.moves_to_search()}
    assert marks == {offer: offer in best for offer in marks}
    assert set(marks.values()) == {True, False}


def is_allowed(act):
    try:
        act()
    except InputError:
        return False
    return True


def assert_a_vote_is_allowed_exactly_when_it_can_be_played(attempt):
    scene = attempt.scene
    moves = islice(scene.turn.position.moves_to_search(), 6) if scene.turn else ()
    for action in (*moves, *(choice.action for choice in scene.choices), "9,9", "0", "?"):
        is_checked = is_allowed(partial(voting.check, attempt, (action,)))
        assert is_checked == is_allowed(partial(attempt.acting, action))


def assert_the_right_way_is_never_marked_wrong(attempt):
    way = right_way(attempt)
    for before, after in pairwise(way):
        action = after.actions[-1]
        if not before.scene.is_marking:
            assert_a_vote_is_allowed_exactly_when_it_can_be_played(before)
            assert voting.judge(before, voting.spelled(before, action)) is not False
            assert voting.name(before, (action,))
        elif action == SUBMIT.action:
            asked = next(each for each in way if each.scene.is_marking)
            answer = voting.spelled(before, action)
            assert voting.judge(asked, answer) is not False
            assert voting.after(asked, VoteCount(asked.scene, [answer]).winner).scene.correct


@pytest.mark.parametrize(("lesson", "number"), EVERY_SLIDE)
def test_each_slide(lesson, number):
    assert_the_right_way_is_never_marked_wrong(started(lesson, number))


def puzzles_of(name):
    game = catalogue.game(name)
    view = links.read_settings(sets.recipe_options(game), {})
    for kind in sets.kind_titles(game):
        yield from sets.draw_set(game, view, 2, Random(1), kind)


@pytest.mark.parametrize("name", catalogue.names())
def test_each_kind_of_puzzle(name):
    for puzzle in puzzles_of(name):
        attempt = begin(about_a_puzzle(puzzle), Random(0))
        if attempt.slide.task.next_action(()) is not None:
            assert_the_right_way_is_never_marked_wrong(attempt)
        if not attempt.scene.is_marking:
            assert_a_vote_is_allowed_exactly_when_it_can_be_played(attempt)
        assert attempt.finished().scene.correct


@pytest.mark.parametrize("name", ["grid", "sticks", "nim"])
@pytest.mark.parametrize("kind", ["side", "moves"])
@pytest.mark.usefixtures("with_nim")
def test_a_general_task_can_act_its_own_answer_out(name, kind):
    for puzzle in (each for each in puzzles_of(name) if each.kind.name == kind):
        shown = begin(replace(about_a_puzzle(puzzle), is_guided=True), Random(0)).finished()
        assert puzzle.task().scene(shown.actions).correct
