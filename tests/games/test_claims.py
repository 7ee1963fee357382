import re
from random import Random

import pytest

from solver.core.position import Player
from solver.games import catalogue
from solver.teaching import move_review
from solver.teaching.move_review import Prospect
from tests.games.support import SEARCH, assert_colours_are_true, winner_of
from tests.positions import is_quick_to_search, random_game


def games(name, most_moves):
    rng = Random(2)
    drawn = (random_game(name, rng, rng.randint(0, most_moves)) for _ in range(100))
    return list(filter(is_quick_to_search, drawn))


@pytest.mark.parametrize("name", catalogue.names())
def test_the_standing(name):
    for record in games(name, 2):
        if record.over:
            continue
        position, truth = record.position, SEARCH.value(record.position)
        text = catalogue.teaching(record.game.name).presenter.standing(position)
        assert text.startswith(f"{truth.winner(position.to_move)} wins"), text
        for claim in re.findall(r"player to move (wins|loses)|from a (winning|losing) cell", text):
            assert ("win" in "".join(claim)) == truth.is_winning, text
        for number, unit in re.findall(r"in (\d+) (move|turn)", text):
            moves = truth.distance
            assert int(number) == (moves if unit == "move" else (moves + 1) // 2), text
        if facts := re.search(r"length is (\w+) \((\d+)\) and the ends (are equal|differ)", text):
            word = position.word
            assert facts.groups() == (
                "odd" if len(word) % 2 else "even",
                str(len(word)),
                "are equal" if word[0] == word[-1] else "differ",
            )


@pytest.mark.parametrize("name", ["grid", "piles"])
def test_what_is_said_of_each_move(name):
    for record in games(name, 8):
        guide = catalogue.teaching(record.game.name).presenter
        for entry in record.entries():
            had_win, has_win = (winner_of(p) is entry.player for p in (entry.before, entry.after))
            criticism = move_review.criticism(guide, record, entry)
            assert criticism.startswith("gave the win away") == (had_win and not has_win)
            assert not criticism.startswith("wins more slowly" if not has_win else "loses sooner")
            prospect = move_review.prospect(record.until(entry.number - 1), entry.move)
            assert (prospect in (Prospect.WINS, Prospect.WINS_MORE_SLOWLY)) == has_win
            if re.search("Hope for a slip|loses to best play", nudge := guide.nudge(entry.before)):
                assert not had_win, nudge
            elif entry.player is Player.FIRST or name == "grid":
                assert had_win, nudge
            told = guide.tell_move(entry.before, entry.move, None, analysed=True)
            assert_colours_are_true(entry.before, told)


@pytest.mark.parametrize("name", catalogue.names())
def test_which_move_decided_a_game(name):
    for record in filter(lambda game: game.over and game.moves, games(name, 30)):
        winners, text = (
            list(map(winner_of, record.positions)),
            move_review.decision(catalogue.teaching(name).presenter, record),
        )
        if claim := re.match(r"Move (\d+), (\w+)’s", text):
            number = int(claim[1])
            assert winners[number - 1] == claim[2] not in winners[number:], text
        else:
            assert set(winners) == {re.search(": (First|Second)", text)[1]}, text
