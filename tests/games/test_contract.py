"""What every registered game must do."""

from functools import cache
from random import Random

import pytest

from solver.core.errors import IllegalMoveError, InputError
from solver.core.game import Start
from solver.core.game_json import read_saved, write_saved
from solver.core.record import Quality, Record
from solver.games import catalogue
from solver.teaching import opponent
from tests.messages import refused
from tests.positions import random_game
from tests.reserved_names import reserved_names

pytestmark = [
    pytest.mark.parametrize("name", dict.fromkeys([*catalogue.names(), "nim"])),
    pytest.mark.usefixtures("with_nim"),
]


@cache
def finished_games(name):
    rng = Random(1)
    return [random_game(name, rng, most_moves=100) for _ in range(150)]


def moves_made(name):
    return [entry for record in finished_games(name) for entry in record.entries()]


def test_a_game_is_saved_and_read_back(name):
    for record in finished_games(name):
        assert read_saved(record.game, write_saved(record)) == record


def test_a_finished_game_has_its_winner_and_no_move_left(name):
    for record in finished_games(name):
        assert (record.winner(), record.moves_left()) == (record.position.outcome().winner, 0)
        assert list(record.game.best_moves(record.position)) == []


def test_the_players_alternate(name):
    for entry in moves_made(name):
        assert entry.after.to_move is entry.player.other


def test_a_move_that_was_made_is_in_its_one_spelling(name):
    for entry in moves_made(name):
        assert entry.before.spell(entry.move) == entry.move


def test_every_best_move_is_judged_best(name):
    game = catalogue.game(name)
    for entry in moves_made(name):
        best = (Record.replay(game, entry.before, [m]) for m in game.best_moves(entry.before))
        assert {record.entry(1).quality for record in best} == {Quality.BEST}


def test_a_vote_offers_up_to_three_moves_with_a_best_one_among_them(name):
    game, presenter = catalogue.game(name), catalogue.teaching(name).presenter
    for entry in moves_made(name):
        offered = [choice.action for choice in presenter.choices(entry.before)]
        assert 1 <= len(set(offered)) == len(offered) <= 3
        assert set(offered) & set(game.best_moves(entry.before))


def test_best_play_ends_as_the_verdict_says(name):
    rng = Random(2)
    for _ in range(150):
        record = random_game(name, rng, most_moves=0)
        while not record.over:
            record = record.play(
                opponent.perfect_move(catalogue.teaching(name).presenter, record.position, rng)
            )
        assert record.position.outcome().winner is record.winner(0)
        assert record.moves_left(0) in (None, len(record.moves))
        assert record.deciding_entry() is None


def test_the_perfect_opponent_varies_its_games(name):
    game, rng = catalogue.game(name), Random(3)
    start = game.open(game.start)

    def one_game():
        record = Record.replay(game, start)
        while not record.over:
            record = record.play(
                opponent.perfect_move(catalogue.teaching(name).presenter, record.position, rng)
            )
        return record.moves

    assert len({one_game() for _ in range(20)}) > 1


def test_the_fallible_opponent_errs_wherever_there_are_mistakes_to_make(name):
    game, rng = catalogue.game(name), Random(4)
    start = game.open(game.start)
    moves = [
        opponent.fallible_move(catalogue.teaching(name).presenter, start, rng) for _ in range(60)
    ]
    qualities = {Record.replay(game, start, [move]).entry(1).quality for move in moves}
    assert (qualities != {Quality.BEST}) == catalogue.teaching(game.name).presenter.has_mistakes


def test_malformed_and_illegal_moves_are_told_apart(name):
    record = random_game(name, Random(5), most_moves=100)
    with refused("game_is_over", IllegalMoveError):
        record.play(record.moves[-1])
    with pytest.raises(InputError) as refusal:
        record.until(0).play("nonsense")
    assert not isinstance(refusal.value, IllegalMoveError), (
        "`spell` must refuse text that is no move at all, with a plain InputError."
    )


def test_no_option_has_a_name_that_the_app_uses(name):
    taken = {option.name for option in catalogue.game(name).options} & reserved_names()
    assert not taken, f"Rename {sorted(taken)}: links, forms or commands use these names."


def test_write_keeps_a_rule_that_is_not_at_its_default(name):
    game = catalogue.game(name)
    for option in game.options_in("rules"):
        values = (False, True) if isinstance(option.default, bool) else option.allowed or ()
        for value in values[:3]:
            start = Start(game.start.input, {**game.start.settings, option.name: value})
            written = game.write(game.open(start)).settings[option.name]
            assert written == value, f"`write` must return the setting {option.name!r}."
