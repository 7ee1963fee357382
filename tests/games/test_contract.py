"""What every registered game must do."""

from random import Random

import pytest

from solver.core.errors import IllegalMoveError, InputError
from solver.core.game import Start
from solver.core.game_json import read_saved, write_saved
from solver.core.record import Quality, Record
from solver.games import catalogue
from solver.teaching import opponent
from tests.fields import reserved_names
from tests.messages import refused
from tests.positions import random_game

pytestmark = [
    pytest.mark.parametrize("name", dict.fromkeys([*catalogue.names(), "nim"])),
    pytest.mark.usefixtures("with_nim"),
]


def test_random_games_keep_the_contract(name):
    game, rng = catalogue.game(name), Random(1)
    for _ in range(150):
        record = random_game(name, rng, most_moves=100)
        assert read_saved(game, write_saved(record)) == record
        assert (record.winner(), record.moves_left()) == (record.position.outcome().winner, 0)
        assert list(game.best_moves(record.position)) == []
        for entry in record.entries():
            assert entry.after.to_move is entry.player.other
            assert entry.before.spell(entry.move) == entry.move
            best = list(game.best_moves(entry.before))
            assert {Record.replay(game, entry.before, [m]).entry(1).quality for m in best} == {
                Quality.BEST
            }
            offered = [
                choice.action
                for choice in catalogue.teaching(game.name).presenter.choices(entry.before)
            ]
            assert 1 <= len(set(offered)) == len(offered) <= 3
            assert set(offered) & set(best)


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
