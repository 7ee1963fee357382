"""Each slide's claims, against search."""

from dataclasses import replace
from itertools import combinations

import pytest

from solver.games.piles import GAME
from solver.games.piles.presentation.examples import SAMPLES
from solver.games.piles.rules import PILES, Piles, PileState
from solver.lessons.course import piles
from tests.games.piles.support import turns_needed, wins_within
from tests.games.support import winner_of
from tests.lessons.support import is_answered
from tests.messages import message, says

SMALL = list(combinations(range(1, 7), 3))


def position(make):
    return make().task.record.position


def winning_offers(start):
    return [int(y) for y in start.moves_to_search() if winner_of(start.play(y)) == "First"]


def replies(state, offer):
    return [state.add(offer, pile) for pile in state.open_piles]


def rods(state):
    a, b, c = state.abc
    return c - a, c - b


def steps(state):
    a, b, c = state.abc
    return b - a, c - b


def assert_won_by_rods_and_a_step(start):
    offer = sum(rods(start.state))
    assert winning_offers(start) == [offer]
    for trap in replies(start.state, offer):
        assert winning_offers(Piles(trap, 1)) == [steps(trap)[0]]


def assert_only_one_makes_a_trap(make, pile, sizes):
    task, state = make().task, position(make).state
    for answer in task.answers:
        after = state.add(int(answer.label), pile)
        assert answer.figure.state == after
        assert answer.is_right == answer.figure.names_the_trap == (turns_needed(after) == 1)
        assert not after.collided
    assert (task.right.label, task.right.figure.state.abc) == ("7", sizes)


def test_stay_safe():
    start = position(piles.stay_safe)
    assert [winner_of(start.play(str(pile))) for pile in PILES] == ["First", "Second", "Second"]
    assert start.play("1").state.sizes == (2 + 3, 5, 7)


def test_a_boast():
    start = piles.a_boast().task.played(()).position
    assert (start.turns_left, start.to_move, winner_of(start)) == (3, "Second", "First")


def test_swap_sides():
    start = position(piles.swap_sides)
    assert (start.state.sizes, winning_offers(start)) == ((2, 5, 8), [3])
    assert [after.collided for after in replies(start.state, 6)] == [True, False]


def test_move_the_lock():
    task, state = piles.move_the_lock().task, position(piles.move_the_lock).state
    assert state == PileState(position(piles.swap_sides).state.sizes, locked=1)
    assert [after.collided for after in replies(state, 3)] == [True, False]
    assert is_answered(task, "piles_answer_it_fails")
    assert turns_needed(task.right.figure.state) == 1
    for other in (PileState(sizes, locked) for sizes in SMALL for locked in (None, *PILES)):
        assert wins_within(other, 1) == (other.locked == 3 and len(set(steps(other))) == 1)


def test_build_a_trap():
    start = position(piles.build_a_trap)
    assert (start.turns_left, turns_needed(start.state)) == (3, 2)


def test_aim_at_the_shortest():
    assert_only_one_makes_a_trap(piles.aim_at_the_shortest, 1, (6, 8, 10))


def test_aim_at_the_middle():
    assert position(piles.aim_at_the_middle) == position(piles.aim_at_the_shortest)
    assert_only_one_makes_a_trap(piles.aim_at_the_middle, 2, (3, 8, 13))


def test_two_rods():
    task, state = piles.two_rods().task, position(piles.two_rods).state
    assert rods(state) == (5, 2)
    assert is_answered(task, "piles_answer_rod_of_2")
    assert [steps(after) for after in replies(state, 7)] == [(2, 2), (5, 5)]
    assert task.right.figure.state == state.add(7, 1)
    for other in (PileState(sizes, locked=3) for sizes in SMALL):
        assert [turns_needed(after) for after in replies(other, sum(rods(other)))] == [1, 1]


def test_set_and_spring():
    start = position(piles.set_and_spring)
    assert rods(start.state) == (6, 4)
    assert_won_by_rods_and_a_step(start)


def test_the_tallest():
    task, state = piles.the_tallest().task, position(piles.the_tallest).state
    assert (sum(rods(task.record.start.state)), rods(state), state.locked) == (4, (7, 5), 3)
    assert winning_offers(Piles(state, 2)) == [int(task.right.label)]
    wrong = [answer.figure.state for answer in task.answers if not answer.is_right]
    assert wrong == [state.add(4, 2), state.add(5, 1)]
    assert not any(wins_within(after, 1) for after in wrong)
    for start in map(PileState, combinations(range(1, 6), 3)):
        assert all(wins_within(after, 2) for after in replies(start, sum(rods(start))))


def test_unaided():
    start = position(piles.unaided)
    assert start == replace(GAME.open(SAMPLES[0]), turns_left=3)
    assert turns_needed(start.state) == 3
    longer, shorter = rods(start.state)
    assert {*range(longer, longer + shorter + 1)} <= {*winning_offers(start)}


def test_a_million():
    start = position(piles.a_million)
    assert rods(start.state) == rods(PileState((1, 8, 11))) == (10, 3)
    assert_won_by_rods_and_a_step(start)


def test_the_formula():
    task = piles.the_formula().task
    assert task.scene(("(c - a) + (c - b)",)).correct
    for a, b, c in SMALL:
        assert 2 * c - a - b in winning_offers(Piles(PileState((a, b, c), locked=3), 2))
    for rule in ("c - a", "c - b"):
        refuted = task.scene((rule,))
        assert refuted.correct is False
        assert not wins_within(refuted.figure.state, 1)


def offers_of(program, sizes, picks):
    """What a program offers, if these piles are picked and then the game is stopped."""
    heard, said = iter([" ".join(map(str, sizes)), *picks, 0]), []
    exec(program, {"input": heard.__next__, "print": lambda line, flush: said.append(line)})
    return said[1:]


def always_wins(program, game, sizes, picks=()):
    if outcome := game.outcome():
        return outcome.winner == "First"
    waiting = game.play(str(offers_of(program, sizes, picks)[-1]))
    return all(
        always_wins(program, waiting.play(pile), sizes, (*picks, pile))
        for pile in waiting.moves_to_search()
    )


@pytest.mark.parametrize("number", range(3))
def test_the_program(number):
    task = piles.the_program().task
    answer = task.answers[number]
    program = task.listing.python.replace(task.right.label, answer.label)
    assert all(always_wins(program, Piles(PileState(s), 3), s) for s in SMALL) == answer.is_right
    # From 1, 2 and 5, an offer of 7 on the first pile makes the trap 2, 5, 8.
    assert offers_of(program, (1, 2, 5), [1]) == [7, 3 if answer.is_right else 9]
    assert answer.is_right or not any(s.collided for s in replies(task.record.position.state, 9))


def test_no_lock():
    task, state = piles.no_lock().task, position(piles.no_lock).state
    assert is_answered(task, "piles_answer_never")
    assert task.right.figure.state == PileState(state.add(2, 3).sizes)
    assert not any(
        PileState(sizes).add(offer, 3).collided for sizes in SMALL for offer in range(1, 20)
    )


def test_homework_offer():
    (offer,) = winning_offers(position(piles.homework_offer))
    assert says(
        piles.homework_offer().task.paper().answer,
        "task_best_move",
        move=message("offer_label", offer=offer),
    )


def test_homework_trap():
    task = piles.homework_trap().task
    (offer,) = winning_offers(Piles(task.record.position.state, 2))
    assert task.scene((str(offer),)).correct
    assert says(task.paper().answer, "puzzle_offer_both_rods", offer=offer)


def test_homework_reply():
    task, start = piles.homework_reply().task, position(piles.homework_reply)
    lasts = {pile: turns_needed(start.play(pile).state) for pile in start.moves_to_search()}
    assert lasts == {"1": 1, "3": 2}
    assert task.scene(("3",)).correct
    assert says(task.paper().answer, "puzzle_lasts_longest", pile=3, n=2)


def test_homework_why():
    state = position(piles.homework_why).state
    assert rods(state) == (7, 3)
    assert [after.abc for after in replies(state, 10)] == [(6, 9, 12), (2, 9, 16)]
    assert_won_by_rods_and_a_step(Piles(state, 2))
