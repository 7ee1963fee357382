"""Why two turns are never enough from the start, and why the offers stay within the limit."""

from dataclasses import replace

from solver.core.words import count, listed
from solver.games.piles import strategy
from solver.games.piles.coach import standing
from solver.games.piles.explanation.study import Study
from solver.games.piles.figures import PilesFigure, offered
from solver.games.piles.rules import LARGEST_OFFER, Piles
from solver.teaching.explanation import YES_OR_NO, Chapter, Question, Step, chapter_of


def chapter(study: Study) -> Chapter[Piles]:
    stock = study.stock
    free = replace(stock, locked=None)
    (a, b, c), (low, _, top) = stock.abc, stock.by_size
    forced = 2 * b - a - c
    lead = "If nothing were locked, as at the start, could" if stock.locked else "Could"
    aside = ", with nothing locked," if stock.locked else ""
    steps: dict[str, Step[Piles]] = {
        "need": Step(
            "Only the trap wins in one turn. So with nothing locked, a win in two would need an "
            "offer whose every reply collides or makes the trap, and there is none.",
            offered(free, None),
            question=Question(
                f"{lead} a cleverer offer win in two turns from {listed(stock.abc)}?",
                YES_OR_NO,
                "no",
                offered(free, None),
            ),
        )
    }
    if forced > 0:
        steps["top"] = Step(
            f"Adding to the largest pile never collides. So{aside} it makes the trap only if it "
            f"stretches the upper gap from {c - b} to {b - a}, with an offer of {forced}.",
            PilesFigure(free, forced, (top,), gaps=True),
        )
        steps["low"] = Step(
            f"But{aside} Second can add {forced} to the smallest pile: {a + forced} is still below "
            f"{b}, with no collision and no trap. The same happens whenever the lower gap is "
            "wider.",
            PilesFigure(free, forced, (low,), gaps=True),
        )
    else:
        steps["top"] = Step(
            f"Adding to the largest pile never collides, and it only widens the upper gap. "
            f"At {c - b}, that is already {'as wide as' if forced == 0 else 'wider than'} the "
            f"lower gap, {b - a}, so{aside} this reply escapes every offer.",
            PilesFigure(free, c - b, (top,), gaps=True),
        )
        steps["low"] = Step(
            "Were the lower gap wider, only the gaps’ difference could make them equal. But that "
            "is less than the lower gap, so Second would add it safely to the smallest pile.",
            offered(free, None),
        )
    steps["offers"] = _offers(study)
    steps["verdict"] = _verdict(study)
    return chapter_of("limits", "The limits", steps)


def _offers(study: Study) -> Step[Piles]:
    largest = max(study.branches, key=lambda branch: branch.offer or 0)
    if strategy.largest_planned_offer(study.stock) <= LARGEST_OFFER:
        text = (
            f"The largest offer in this tree is {largest.offer}, within the limit of 10^12. From "
            "any legal start the first offer is under 2×10^9, and no later one is more than "
            "three times that."
        )
    else:
        text = (
            f"The largest offer in this tree is {largest.offer}, past the limit of 10^12. From a "
            "legal start the strategy stays under 6×10^9, but a larger offer has been made."
        )
    return Step(text, offered(largest.stock, largest.offer), game=study.game_at(largest.stock))


def _verdict(study: Study) -> Step[Piles]:
    """Ends on the game as it stands, which a slow offer may have changed."""
    needed = count(strategy.turns_needed(study.stock), "turn")
    sizes, now = listed(study.stock.sizes), study.whole.position
    if not study.is_within_limits:
        before = f"With no limits, First would need {needed} from {sizes}"
    elif study.looking_back:
        before = f"{study.looking_back}, First could have won within {needed} from {sizes}"
    else:
        before = f"So from {sizes}, First wins in {needed} against best defence, and no sooner"
    if outcome := now.outcome():
        text = f"{before}. As it was played, {outcome.winner} has won."
    elif now.offer:
        text = f"{before}, and the offer made is {now.offer}. {standing(now)}"
    else:
        text = f"{before}." if study.is_within_limits else f"{before}. {standing(now)}"
    return Step(text, offered(now.stock, now.offer), game=study.whole)
