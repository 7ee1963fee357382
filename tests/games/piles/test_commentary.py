import re
from functools import cache
from itertools import product

from solver.core.position import Player
from solver.core.record import Record
from solver.games.piles import GAME
from solver.games.piles.coach import COACH
from solver.games.piles.escapes import Reason, latest_escapes
from solver.games.piles.rules import Piles
from tests.games.piles import support
from tests.positions import all_stocks

turns_needed = cache(support.turns_needed)


def first_turns():
    for stock, offer in product(all_stocks(4), range(1, 5)):
        for pile in stock.open_piles:
            yield Record.replay(GAME, Piles(stock), [str(offer), str(pile)])


def test_a_reply_escapes_exactly_when_first_is_no_nearer_and_the_reason_is_true():
    reasons = set()
    for record in first_turns():
        stock, escapes = record.position.stock, latest_escapes(record)
        assert bool(escapes) == (turns_needed(stock) >= turns_needed(record.start.stock))
        assert bool(escapes) == (stock.locked in latest_escapes(record.until(1)))
        (a, b, c), is_top_locked = stock.abc, stock.size(stock.locked) == max(stock.sizes)
        for reason in escapes.values():
            assert {
                Reason.NONE_EQUAL: turns_needed(record.start.stock) == 1,
                Reason.TALLEST_OPEN: not is_top_locked,
                Reason.STEPS_DIFFER: b - a != c - b,
            }[reason]
            reasons.add(reason)
    assert reasons == set(Reason)


def test_the_commentary_is_short_and_judges_only_when_asked_to():
    for record, you in product(first_turns(), (*Player, None)):
        for made in range(3 - record.over):
            game = record.until(made)
            assert len(COACH.commentary(game, you, analysed=True).split()) <= 27
            assert not re.search("slow|escape|steps", COACH.commentary(game, you, analysed=False))
