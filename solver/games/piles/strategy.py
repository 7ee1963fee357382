"""First wins in at most three turns, by making an arithmetic progression of the sizes a < b < c.

1. If c is locked and b − a = c − b, offer that difference. It takes a to b, or b to c.
2. If c is locked, offer 2c − a − b. That leaves b, c, 2c − b or a, c, 2c − a, with the largest
   locked: case 1.
3. Otherwise make the same offer. Second must put it on c to avoid case 1, which gives case 2.

`programs/` has this in a few lines, and docs/games.md proves that no strategy is quicker.
"""

from collections.abc import Iterator

from solver.core.value import Reason, Unknown, Value, best_of, final_value
from solver.games.piles.rules import LARGEST_OFFER, Piles, PileState


def largest_is_locked(state: PileState) -> bool:
    return state.locked == state.by_size[-1]


def is_locked_progression(state: PileState) -> bool:
    a, b, c = state.abc
    return largest_is_locked(state) and b - a == c - b


def has_two_turn_win(state: PileState) -> bool:
    """Offering c − b puts b on c, or else lifts c into a locked progression."""
    a, b, c = state.abc
    return state.locked == state.by_size[0] and 3 * b == a + 2 * c


def progression_offer(state: PileState) -> int:
    """It takes a to 2c − b, or b to 2c − a. Either way, c is midway between the other two."""
    a, b, c = state.abc
    return 2 * c - a - b


def turns_needed(state: PileState) -> int:
    """Against best defence, were there no limits."""
    if is_locked_progression(state):
        return 1
    return 2 if largest_is_locked(state) or has_two_turn_win(state) else 3


def planned_offer(state: PileState) -> int:
    _, b, c = state.abc
    return (
        c - b
        if is_locked_progression(state) or has_two_turn_win(state)
        else progression_offer(state)
    )


def largest_planned_offer(state: PileState) -> int:
    """The most that the strategy ever offers from here, whatever Second replies."""
    if state.collided:
        return 0
    offer = planned_offer(state)
    later = (largest_planned_offer(state.add(offer, pile)) for pile in state.open_piles)
    return max(offer, *later)


def value(piles: Piles) -> Value | Unknown:
    if final := final_value(piles):
        return final
    if piles.offer is not None:
        after = {pile: value(piles.play(pile)) for pile in piles.moves_to_search()}
        best = after[next(best_of(after))]
        return best.for_last_mover() if isinstance(best, Value) else best
    turns = turns_needed(piles.state)
    if turns > piles.turns_left:
        return Value(-1, 2 * piles.turns_left)
    a, _, c = piles.state.abc
    # The strategy never offers more than 6(c − a), so most positions need no closer look.
    if 6 * (c - a) > LARGEST_OFFER and largest_planned_offer(piles.state) > LARGEST_OFFER:
        return Unknown(Reason.BEYOND_THE_STRATEGY)
    return Value(1, 2 * turns)


def best_moves(piles: Piles) -> Iterator[str]:
    if piles.outcome():
        return iter(())
    moves = piles.moves_to_search() if piles.offer else map(str, _promising_offers(piles.state))
    return best_of({move: value(piles.play(move)) for move in moves})


def _promising_offers(state: PileState) -> list[int]:
    """The planned offer, and smaller ones that lift any pile to the top just as well."""
    a, _, c = state.abc
    offers = (planned_offer(state), c - a, (c - a + progression_offer(state)) // 2)
    return [offer for offer in offers if offer <= LARGEST_OFFER] or [1]
