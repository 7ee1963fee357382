"""The few words beside a game of piles. They say what happened, and never how to win."""

from solver.core.messages import _, sentences
from solver.core.position import Player
from solver.core.record import Quality, Record
from solver.games.piles import strategy
from solver.games.piles.presentation.escapes import Escape, latest_escapes
from solver.games.piles.presentation.pile_names import open_piles
from solver.games.piles.rules import Piles, PileState


def commentary(record: Record[Piles], you: Player | None, *, analysed: bool) -> str:
    piles = record.position
    if piles.offer is not None:
        return _ask_for_a_pile(piles, you)
    if not record.moves:
        return _ask_for_an_offer(you)
    if analysed and (escapes := latest_escapes(record)):
        (reason,) = escapes.values()
        return sentences(_tell_escape(record), _tell_reason(reason, piles.state))
    reply = _tell_reply(record, you)
    if you is Player.SECOND:
        return reply
    if analysed and strategy.is_locked_progression(piles.state):
        return sentences(reply, _("Look: the steps are equal, like a staircase."))
    return sentences(reply, _("The next offer goes on {piles}.", piles=open_piles(piles.state)))


def _ask_for_an_offer(you: Player | None) -> str:
    if you is Player.SECOND:
        return _("The computer offers numbers. You add each to a pile, and lose if two are equal.")
    if you is Player.FIRST:
        return _(
            "Drag or type a number to offer. The computer must add it to a pile. "
            "You win if two piles become equal."
        )
    return _("Offer a number. Second must add it to a pile, and loses if two become equal.")


def _ask_for_a_pile(piles: Piles, you: Player | None) -> str:
    if you is Player.FIRST:
        return _("You offered {offer}. The computer must add it to a pile.", offer=piles.offer)
    offers = (
        _("The computer offers {offer}.", offer=piles.offer)
        if you
        else _("First offers {offer}.", offer=piles.offer)
    )
    return sentences(offers, _("Choose the pile that takes it. You lose if two become equal."))


def _tell_reply(record: Record[Piles], you: Player | None) -> str:
    fields = {"offer": record.moves[-2], "pile": record.moves[-1]}
    if you is Player.FIRST:
        return _("The computer added {offer} to pile {pile}, which is now locked.", **fields)
    if you is Player.SECOND:
        return _("You added {offer} to pile {pile}, which is now locked.", **fields)
    return _("Second added {offer} to pile {pile}, which is now locked.", **fields)


def _tell_escape(record: Record[Piles]) -> str:
    fields = {"offer": record.moves[-2], "pile": record.moves[-1]}
    if record.entry(len(record.moves) - 1).quality is Quality.BLUNDER:
        return _("Offering {offer} gave the win away: pile {pile} took it and escaped.", **fields)
    return _("Offering {offer} was slow: pile {pile} took it and escaped.", **fields)


def _tell_reason(reason: Escape, state: PileState) -> str:
    a, b, c = state.abc
    match reason:
        case Escape.NONE_EQUAL:
            return _("No two piles are equal, and another offer would have forced that.")
        case Escape.TALLEST_OPEN:
            return _("The tallest pile is not locked, so it can take any offer safely.")
        case Escape.STEPS_DIFFER:
            return _("The steps are {lower} and {upper}: not equal.", lower=b - a, upper=c - b)
