"""The piles' words and pictures for play."""

from dataclasses import replace
from random import Random

from solver.core.options import Settings
from solver.core.position import Player
from solver.core.record import Record
from solver.core.words import count
from solver.games.piles import GAME, strategy
from solver.games.piles.examples import EXAMPLES
from solver.games.piles.figures import PilesFigure, offered
from solver.games.piles.rules import LARGEST_OFFER, Piles, Stock
from solver.teaching.coach import Choice, Coach

NOT_KNOWN = "Who wins is not known: the only strategy we have would need an offer above 10^12."


def standing(piles: Piles) -> str:
    verdict = strategy.verdict(piles)
    if verdict.winner is None or verdict.moves_left is None:
        return NOT_KNOWN
    if verdict.winner is Player.SECOND:
        return f"Second wins: with {piles.clock}, First cannot force two piles to be equal."
    return f"First wins in {count((verdict.moves_left + 1) // 2, 'turn')}."


def suggested_offers(stock: Stock, best: int) -> list[int]:
    """A best offer and two tempting ones, in an order that says nothing of which is which."""
    a, b, c = stock.abc
    tempting = (c - b, b - a, strategy.mirror_offer(stock), c - a, 1, 2, 3)
    offers = list(dict.fromkeys(y for y in (best, *tempting) if y <= LARGEST_OFFER))[:3]
    Random(str(stock)).shuffle(offers)
    return offers


class PilesCoach(Coach[Piles]):
    has_numeric_moves = True

    def random_start(self, rng: Random, like: Piles) -> Piles:
        return Piles(Stock(tuple(rng.sample(range(1, 13), 3))), like.turns_left)

    def figure(self, record: Record[Piles], view: Settings, *, analysed: bool) -> PilesFigure:
        piles = record.position
        figure = offered(piles.stock, piles.offer, gaps=analysed)
        return figure if record.over else replace(figure, caption=piles.clock)

    def instruction(self, position: Piles) -> str:
        if position.offer is None:
            return "Offer a number. Second must add it to a pile, and loses if two become equal."
        return f"Choose a pile to add {position.offer} to, and keep all three different."

    def standing(self, position: Piles) -> str:
        return standing(position)

    def name_move(self, position: Piles, move: str) -> str:
        return f"offer {move}" if position.offer is None else f"pile {move}"

    def tell_move(self, position: Piles, move: str, who: str | None, *, analysed: bool) -> str:
        return f"{who or 'You'} {self.deed(position, move, analysed=analysed)}."

    def deed(self, position: Piles, move: str, *, analysed: bool) -> str:
        if position.offer is None:
            return f"offered {move}"
        stock = position.play(move).stock
        told = f"added {position.offer} to pile {move}, making {stock.size(int(move))}"
        if analysed and not stock.collided and strategy.is_trap(stock):
            return f"{told}: equal gaps, with the largest pile locked"
        return told

    def choices(self, position: Piles) -> list[Choice]:
        if position.offer is None:
            moves = suggested_offers(position.stock, int(next(strategy.best_moves(position))))
        else:
            moves = position.stock.open_piles
        return [Choice(str(move), self.name_move(position, str(move))) for move in moves]

    def nudge(self, position: Piles) -> str:
        stock, winner = position.stock, strategy.verdict(position).winner
        if position.offer is not None:
            return (
                "Picture each pile after the addition. Equal piles lose at once, and equal gaps "
                "with the largest pile locked lose next turn."
            )
        if winner is None:
            return NOT_KNOWN
        if winner is Player.SECOND:
            return "No offer forces a win in the turns that are left. Hope for a slip."
        if strategy.is_trap(stock):
            return "The gaps are equal. Which offer lands each open pile on the next one up?"
        if strategy.has_shortcut(stock):
            return "One offer makes the middle pile collide, and lifts the largest to equal gaps."
        if strategy.largest_is_locked(stock):
            return "Find an offer that makes the gaps equal, whichever open pile takes it."
        return "Offer enough that whichever pile takes it ends up the largest, and locked."

    def entry_label(self, position: Piles) -> str | None:
        return "Offer" if position.offer is None else None

    def careless_move(self, position: Piles, rng: Random) -> str:
        stock, offer = position.stock, position.offer
        if offer is None:
            return str(rng.randint(1, min(strategy.mirror_offer(stock), LARGEST_OFFER)))
        # Even a beginner sees a collision coming.
        safe = [pile for pile in stock.open_piles if not stock.add(offer, pile).collided]
        return str(rng.choice(safe or stock.open_piles))


COACH = PilesCoach(GAME, EXAMPLES)
