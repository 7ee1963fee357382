from functools import cache
from math import ceil
from random import Random

import pytest

from solver.core.position import Player
from solver.games import catalogue
from solver.teaching import move_review
from solver.teaching.move_review import Prospect
from tests.games.support import SEARCH, assert_colours_are_true, claimed_winners, winner_of, wins
from tests.messages import fields_in, said_among, says, winners_in
from tests.positions import is_quick_to_search, random_game

# Whether the player to move wins, by the reason that a standing gives.
REASONS = {
    **dict.fromkeys(
        ("grid_xor_wins", "grid_mover_wins", "letters_odd_differ_wins", "letters_even_equal_wins"),
        True,
    ),
    **dict.fromkeys(
        (
            "grid_xor_loses",
            "grid_mover_loses",
            "letters_odd_equal_loses",
            "letters_even_differ_loses",
        ),
        False,
    ),
}
HOPELESS = ("grid_xor_no_hope", "grid_no_hope", "piles_no_hope")


@cache
def games(name, most_moves):
    rng = Random(2)
    drawn = (random_game(name, rng, rng.randint(0, most_moves)) for _ in range(100))
    return list(filter(is_quick_to_search, drawn))


def standings(name):
    presenter = catalogue.teaching(name).presenter
    return [
        (each.position, presenter.standing(each.position))
        for each in games(name, 2)
        if not each.over
    ]


def moves_made(name):
    """Each with whether its player could win before it, and after it."""
    for record in games(name, 8):
        for entry in record.entries():
            yield (
                record,
                entry,
                *(winner_of(p) is entry.player for p in (entry.before, entry.after)),
            )


@pytest.mark.parametrize("name", catalogue.names())
def test_the_standing_names_the_true_winner(name):
    for position, text in standings(name):
        assert claimed_winners(text) == {winner_of(position)}, text


@pytest.mark.parametrize("name", ["grid", "letters"])
def test_the_standing_gives_a_reason_that_fits(name):
    for position, text in standings(name):
        assert [REASONS[each] for each in said_among(text, *REASONS)] == [wins(position)], text


@pytest.mark.parametrize(
    ("name", "standing", "moves_each"),
    [
        ("grid", "grid_mover_wins", 1),
        ("grid", "grid_mover_loses", 1),
        ("piles", "piles_first_wins_in", 2),
    ],
)
def test_the_standing_gives_the_true_length(name, standing, moves_each):
    claims = [
        (position, claim["n"])
        for position, text in standings(name)
        for claim in fields_in(text, standing)
    ]
    assert claims
    for position, length in claims:
        assert length == ceil(SEARCH.value(position).distance / moves_each)


@pytest.mark.parametrize("name", ["grid", "piles"])
def test_a_moves_criticism_is_true(name):
    for record, entry, had_win, has_win in moves_made(name):
        criticism = move_review.criticism(catalogue.teaching(name).presenter, record, entry)
        assert says(criticism, "review_blunder") == (had_win and not has_win)
        assert not says(criticism, "review_quick_loss" if has_win else "review_slow_win")


@pytest.mark.parametrize("name", ["grid", "piles"])
def test_a_moves_prospect_is_true(name):
    for record, entry, _, has_win in moves_made(name):
        prospect = move_review.prospect(record.until(entry.number - 1), entry.move)
        assert (prospect in (Prospect.WINS, Prospect.WINS_MORE_SLOWLY)) == has_win


@pytest.mark.parametrize("name", ["grid", "piles"])
def test_a_nudge_gives_hope_only_to_a_winner(name):
    for _, entry, had_win, _ in moves_made(name):
        if said_among(nudge := catalogue.teaching(name).presenter.nudge(entry.before), *HOPELESS):
            assert not had_win, nudge
        elif entry.player is Player.FIRST or name == "grid":
            assert had_win, nudge


def test_a_move_on_the_grid_is_told_with_its_true_colour():
    presenter = catalogue.teaching("grid").presenter
    for _, entry, _, _ in moves_made("grid"):
        assert_colours_are_true(
            entry.before, presenter.tell_move(entry.before, entry.move, None, analysed=True)
        )


@pytest.mark.parametrize("name", catalogue.names())
def test_which_move_decided_a_game(name):
    for record in filter(lambda game: game.over and game.moves, games(name, 30)):
        winners = list(map(winner_of, record.positions))
        text = move_review.decision(catalogue.teaching(name).presenter, record)
        if claims := fields_in(text, "move_decided"):
            number, player = claims[0]["number"], claims[0]["player"]
            assert winners[number - 1] == player not in winners[number:], text
        else:
            assert set(winners) == winners_in(text), text
