import re

from solver.core.position import Player
from solver.core.record import Record
from solver.games.letters.presentation.presenter import PRESENTER
from solver.games.letters.rules import Letters
from tests.games.support import random_games, steps_of
from tests.positions import record_of
from tests.reference_solver import ReferenceSolver


def test_the_letters_claims():
    search, checked = ReferenceSolver(), 0
    for record in random_games("letters", 150):
        letters = record.position
        for chapter, key, step in steps_of(record):
            if chapter == "letters" and key.isdigit():
                assert (" can go" in step.text) == (key in letters.moves_to_search())
            if chapter != "flaw" and key != "new-string":
                for winner in re.findall(r"(First|Second) win", step.text):
                    assert winner == search.winner(letters), step.text
                    checked += 1
            if claim := re.search(r"leaves “(\w+)”", step.text):
                assert step.game.position.word == tuple(claim[1]) == step.figure.word
            if claim := re.search(r"“(\w+)”, and (\w+) is stuck", step.text):
                assert step.game.over
                assert step.game.position == Letters(tuple(claim[1]), Player(claim[2]))
            for playout in getattr(step.figure, "playouts", ()):
                moves = [str(place) for _, place, _ in playout.deletions]
                played = Record.replay(record.game, letters, moves)
                assert played.over
                assert played.position.word == playout.ending
                assert [(each.word, each.to_move) for each in played.positions[:-1]] == [
                    (word, player) for word, _, player in playout.deletions
                ]
                assert playout.length == len(moves)
                assert playout.winner is search.winner(letters)
    assert checked > 400


def test_what_is_said_of_parity_is_true():
    search = ReferenceSolver()
    for record in random_games("letters", 40):
        letters, word = record.position, record.position.word
        steps = {key: step for _, key, step in steps_of(record)}
        moves = search.value(letters).distance
        before, after, made = (
            ("even", "odd")[n % 2] for n in (len(word), len(word) - moves, moves)
        )
        assert f"an {before} length to an {after} length always takes an {made}" in (
            steps["moves"].text
        )
        stay, go = steps["moves"].figure.stay, steps["moves"].figure.go
        assert sorted(stay + go) == list(range(1, len(word) + 1))
        assert Letters(tuple(word[place - 1] for place in stay)).outcome()
        for stripes in steps["length"].figure.words:
            assert Letters(stripes).outcome()
            assert (stripes[0] == stripes[-1]) == len(stripes) % 2
        for (is_odd, equal), (specimen, winner) in steps["table"].figure.cells.items():
            assert (is_odd, equal) == (len(specimen) % 2, specimen[0] == specimen[-1])
            assert winner is search.winner(Letters(specimen, letters.to_move))
        ends = "are equal" if word[0] == word[-1] else "differ"
        case = f"length is {before} ({len(word)}) and the ends {ends}"
        assert f"{case}. Every game has an {made} number of moves" in steps["every-game"].text
        sum_ = f"{before} start − {after} stripes = {made} moves"
        assert steps["every-game"].figure.caption == sum_
        fate = "wins" if moves % 2 else "loses"
        assert f"{case}, so the player to move {fate}." in PRESENTER.standing(letters)


def test_a_million_letters_take_a_bounded_number_of_steps():
    steps = steps_of(record_of("letters", "abc" * 333_333 + "a"))
    assert len(steps) < 60
    assert max(len(step.text) for _, _, step in steps) < 250
