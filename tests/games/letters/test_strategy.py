from functools import cache
from random import Random

import pytest

from solver.games.letters import GAME
from solver.games.letters.presentation import playouts
from solver.games.letters.presentation.examples import SAMPLES, random_word
from solver.games.letters.rules import Letters, deletable, without
from tests.messages import refused
from tests.positions import all_words, record_of
from tests.reference_solver import ReferenceSolver

SMALL_WORDS = [word for length in range(1, 9) for word in all_words(length)]


@cache
def endings(word):
    later = [endings(without(word, place)) for place in deletable(word)]
    return frozenset().union(*later) if later else frozenset({word})


def test_contest_samples():
    assert [GAME.winner(GAME.open(s)) for s in SAMPLES] == ["Second", "First", "First"]


def test_every_small_string_agrees_with_search():
    search = ReferenceSolver()
    for word in SMALL_WORDS:
        assert GAME.winner(Letters(word)) is search.winner(Letters(word)), word


def test_the_shortest_and_longest_games_agree_with_search():
    rng = Random(1)
    for word in SMALL_WORDS + [random_word(rng, 9, 14) for _ in range(200)]:
        quick, slow = playouts.extreme_endings(word)
        assert {quick, slow} <= endings(word)
        lengths = set(map(len, endings(word)))
        assert (len(quick), len(slow)) == (max(lengths), min(lengths))


def test_the_leftmost_game_deletes_the_leftmost_letter_that_can_go():
    for word in SMALL_WORDS:
        line = record_of("letters", "".join(word)).played_out()
        assert playouts.leftmost_game(word, 99) == (list(map(int, line.moves)), line.position.word)


def test_a_million_letters_are_solved_but_not_played():
    record = record_of("letters", "ab" * 499_999 + "ca")
    assert (record.winner(0), GAME.best_move(record.position)) == ("First", "999998")
    with refused("string_too_long_to_play", limit=1000):
        record.play("999998")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1", "first_letter_stays"),
        ("4", "last_letter_stays"),
        ("2", "letter_between_equals"),
        ("5", "no_such_letter"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with refused(reason):
        record_of("letters", "abac", [move])
