import re

from solver.core.record import Record
from solver.games.piles import GAME
from solver.games.piles.rules import Piles, PileState
from tests.games.piles.support import wins_within
from tests.games.support import random_games, steps_of
from tests.positions import all_states, is_quick_to_search, record_of
from tests.reference_solver import ReferenceSolver


def narrow_games():
    """Every shape of start, and of game under way, on piles close enough to search quickly."""
    for state in all_states(4):
        yield Record.replay(GAME, Piles(state))
    # The replies to these two offers leave First needing 0, 1, 2 and 3 turns.
    yield record_of("piles", "1 3 4", ["1"])
    yield record_of("piles", "1 2 3", ["1"])
    yield record_of("piles", "1 2 3", ["3", "1"])
    yield record_of("piles", "1 2 3", ["1", "1"])
    yield record_of("piles", "1 4 6", turns=1)


def checked_claims(chapter, key, step):
    """Checks each claim that a step makes, and yields its kind."""
    text, state = step.text, getattr(step.figure, "current", step.figure).state
    for a, b, total in re.findall(r"(\d+) \+ (\d+) = (\d+)", text):
        assert int(a) + int(b) == int(total)
        yield "sum"
    for c, a, b, y in re.findall(r"2×(\d+) − (\d+) − (\d+) = (\d+)", text):
        assert 2 * int(c) - int(a) - int(b) == int(y)
        yield "formula"
    if re.search(r"(is a|:|are) (the )?trap", text) and chapter != "limits":
        assert wins_within(state, 1), text
        yield "trap"
    if re.search("That equals|branch closes", text):
        assert state.collided
        yield "collision"
    if "punishes" in text:
        before = step.figure.before
        offers = map(int, Piles(before.state).moves_to_search())
        winning = [y for y in offers if wins_within(before.state.add(y, state.locked), 1)]
        assert winning == [before.offer]
        yield "only offer"
    if key == "root":
        turns = int(re.search(r"within (\d)", text)[1])
        assert turns == max(len(b.path) for b in step.figure.branches if not b.offer)
        assert not wins_within(state, turns - 1)
        yield f"tree of {turns}"
    if chapter == "offer" and (claim := re.search(r"First wins in (\d)", text)):
        turns = int(claim[1])
        assert wins_within(state, turns)
        assert not wins_within(state, turns - 1)
        yield f"win in {turns}"
    if key == "need":
        assert not wins_within(PileState(state.sizes), 2)
        yield "no win in 2"
    if chapter == "limits" and key in ("top", "low", "escape") and "punishes" not in text:
        assert not wins_within(state, 1)
        yield "escape"
    if key == "escape":
        (pile,), offer = step.figure.escapes, step.figure.offer
        assert [each for each in state.open_piles if not state.add(offer, each).collided] == [pile]
    if (remark := getattr(step.figure, "remark", "")) in ("The trap", "No trap"):
        assert wins_within(state, 1) == (remark == "The trap")
        yield remark
    if remark == "2 turns are too few":
        assert not wins_within(state, 2)
    if ending := getattr(step.figure, "ending", None):
        assert ending.state.collided
        assert wins_within(state, len(ending.path))
        assert not wins_within(state, len(ending.path) - 1)
        yield "ending"


def test_the_piles_claims():
    steps = (step for record in narrow_games() for step in steps_of(record))
    kinds = {kind for step in steps for kind in checked_claims(*step)}
    assert kinds == {
        *("sum", "formula", "trap", "collision", "no win in 2", "escape", "only offer"),
        *("The trap", "No trap", "ending"),
        *(f"{kind} {turns}" for kind in ("tree of", "win in") for turns in (1, 2, 3)),
    }


def test_the_piles_explanation_ends_on_the_game_as_it_stands():
    search = ReferenceSolver()
    thrown_away = record_of("piles", "2 5 7", ["1"], turns=2, locked=3)
    for record in [*filter(is_quick_to_search, random_games("piles", 40)), thrown_away]:
        last = steps_of(record)[-1][2]
        winners = re.findall(r"(First|Second) (?:wins|has won)", last.text)
        assert winners == [search.winner(record.position)], last.text
        assert last.figure.shows(record.position)


def test_no_step_adds_to_a_locked_pile():
    for locked in (1, 2, 3):
        for chapter, _, step in steps_of(record_of("piles", "2 5 7", locked=locked)):
            if chapter == "mirror":
                assert f"On pile {locked}" not in step.text
                assert step.figure.state.locked not in step.figure.landing
