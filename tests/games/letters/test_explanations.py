import re

from solver.core.position import Player
from solver.core.record import Record
from solver.games.letters.rules import Letters
from tests.games.support import random_games, steps_of
from tests.positions import record_of
from tests.yardstick import Yardstick


def test_the_letters_claims():
    search, checked = Yardstick(), 0
    for record in random_games("letters", 150):
        letters = record.position
        for chapter, key, step in steps_of(record):
            if chapter == "letters" and key.isdigit():
                assert (" can go" in step.text) == (key in letters.moves_to_search())
            if chapter != "flaw":
                for winner in re.findall(r"(First|Second) win", step.text):
                    assert winner == search.verdict(letters).winner, step.text
                    checked += 1
            if claim := re.search(r"leaves “(\w+)”", step.text):
                assert step.game.position.word == tuple(claim[1]) == step.figure.word
            if claim := re.search(r"“(\w+)”, and (\w+) is stuck", step.text):
                assert step.game.over
                assert step.game.position == Letters(tuple(claim[1]), Player(claim[2]))
            for playout in getattr(step.figure, "playouts", ()):
                moves = [str(place) for _, place in playout.rows[:-1]]
                assert Record.replay(record.game, letters, moves).over
                assert playout.caption.startswith(f"{len(moves)} move")
    assert checked > 400


def test_a_million_letters_take_a_bounded_number_of_steps():
    steps = steps_of(record_of("letters", "abc" * 333_333 + "a"))
    assert len(steps) < 60
    assert max(len(step.text) for _, _, step in steps) < 250
