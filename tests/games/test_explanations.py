import io
import re

import pytest

from solver.core.record import Record
from solver.games import catalogue
from tests.games.support import random_games, steps_of
from tests.positions import explained, record_of

EDGES = [
    record_of("grid", "."),
    record_of("grid", ".", misere=True),
    record_of("grid", ".#. ##. ..."),
    record_of("grid", ".", pieces=["1,1", "1,1"]),
    record_of("piles", "1 2 3"),
    record_of("piles", "1 2 3", locked=3),
    record_of("piles", "1 3 4", locked=1),
    record_of("piles", "1 2 3", turns=1),
    record_of("piles", "1 2 3", ["1", "1"]),
    record_of("piles", "1 2 3", ["1000000000000", "3"]),
    record_of("piles", "1 2 1000000000", ["5"]),
    *(record_of("letters", text) for text in ("a", "ab", "aba", "abab", "abc" * 30)),
]


@pytest.mark.parametrize("name", catalogue.names())
def test_every_step_is_well_formed(name):
    for record in random_games(name, 40) + [r for r in EDGES if r.game.name == name]:
        explanation = explained(record)
        for index, (chapter, key, step) in enumerate(steps_of(record)):
            assert explanation.index(chapter, key) == index
            assert re.fullmatch(r"[A-Z(“].*\.", step.text), step.text
            assert len(re.findall(r"\. [A-Z(]", step.text)) <= 1, step.text
            assert not re.search(r"None|\b1 (moves|turns|cells|calls)|  | [,.]", step.text), (
                step.text
            )
            assert not step.line or explanation.listing.line_number(step.line)
            if question := step.question:
                actions = [choice.action for choice in question.choices]
                assert actions.count(question.answer) == 1 < len(actions)
            if game := step.game:
                assert (
                    Record.replay(game.game, game.game.open(game.game.save(game.start)), game.moves)
                    == game
                )


@pytest.mark.parametrize("name", ["grid", "letters"])
def test_the_lit_code_prints_the_winner_that_the_sentence_names(name, monkeypatch, capsys):
    for record in random_games(name, 40):
        (step,) = (step for _, _, step in steps_of(record) if step.line == "print(")
        monkeypatch.setattr("sys.stdin", io.StringIO(record.game.write(record.position).input))
        exec(explained(record).listing.python, {})
        assert capsys.readouterr().out.split() == re.findall(r"so (\w+) wins", step.text)
