"""Why two turns are never enough from the start, and why the offers stay within the limit."""

from dataclasses import replace

from solver.core.formatting import listed
from solver.core.messages import _, ngettext, sentences
from solver.core.position import Player
from solver.games.piles import GAME, strategy
from solver.games.piles.explanation.worked_example import Rewind, WorkedExample
from solver.games.piles.presentation.escapes import Escape
from solver.games.piles.presentation.figures import PilesFigure, TreeFigure, offered, taken
from solver.games.piles.presentation.presenter import standing
from solver.games.piles.rules import LARGEST_OFFER, Piles, PileState
from solver.teaching.explanation import YES_OR_NO, Chapter, Question, Step, chapter_of


def chapter(example: WorkedExample) -> Chapter[Piles]:
    free = replace(example.state, locked=None)
    a, b, c = free.abc
    escapes = _lower_step_larger(free) if b - a > c - b else _lower_step_no_larger(free)
    steps = {
        "need": _need(example.state),
        **escapes,
        "offers": _offers(example),
        "verdict": _verdict(example),
    }
    return replace(chapter_of("limits", _("The limits"), steps), shows_code=True)


def _need(state: PileState) -> Step[Piles]:
    free, sizes = replace(state, locked=None), listed(state.abc)
    figure = replace(offered(free, None, reach=_reach(free)), remark=_("Win in 2 turns?"))
    if state.locked:
        prompt = _(
            "If nothing were locked, as at the start, could a cleverer offer win in two turns "
            "from {sizes}?",
            sizes=sizes,
        )
    else:
        prompt = _("Could a cleverer offer win in two turns from {sizes}?", sizes=sizes)
    return Step(
        _(
            "Only the trap wins in one turn. With nothing locked, Second can always avoid both "
            "the trap and equal piles."
        ),
        figure,
        question=Question(prompt, YES_OR_NO, "no", figure),
    )


def _reach(free: PileState) -> int:
    """Room for every offer that is tried, so that the piles keep their look from step to step."""
    a, b, c = free.abc
    return c + max(2 * b - a - c, c - b)


def _lower_step_larger(free: PileState) -> dict[str, Step[Piles]]:
    (a, b, c), (low, middle, top) = free.abc, free.by_size
    forced = 2 * b - a - c
    waiting = PilesFigure(free, forced, (low, top), reach=_reach(free))
    dodged = replace(taken(waiting, low), escapes={low: Escape.TALLEST_OPEN})
    one_step = offered(dodged.state, c - b, reach=waiting.reach)
    return {
        "top": Step(
            _(
                "With nothing locked, Second can use the tallest pile. Only an offer of {offer} "
                "punishes that, by making both steps {lower}.",
                lower=b - a,
                offer=forced,
            ),
            replace(taken(waiting, top), remark=_("The only offer with a chance")),
        ),
        "low": Step(
            _(
                "But then Second adds {offer} to the shortest pile. The steps are equal, but the "
                "tallest pile is not locked, so this is no trap.",
                offer=forced,
            ),
            replace(dodged, remark=_("The only chance fails: no trap")),
        ),
        "escape": Step(
            _(
                "One step, {gap}, would make equal piles on pile {middle}. But the tallest is "
                "open, so Second adds it there, and lasts into a third turn.",
                gap=c - b,
                middle=middle,
            ),
            replace(one_step, escapes={top: Escape.NONE_EQUAL}, remark=_("2 turns are too few")),
        ),
    }


def _lower_step_no_larger(free: PileState) -> dict[str, Step[Piles]]:
    (_a, b, c), top = free.abc, free.by_size[-1]
    waiting = PilesFigure(free, c - b, (top,), reach=_reach(free))
    return {
        "top": Step(
            _(
                "With nothing locked, Second adds any offer, such as {offer}, to the tallest "
                "pile. The upper step ends up larger than the lower, so there is no trap.",
                offer=c - b,
            ),
            replace(taken(waiting, top), remark=_("No trap, whatever the offer")),
        ),
        "low": Step(
            _(
                "If the lower step were the larger, one small offer could make the steps equal. "
                "But Second would add that one safely to the shortest pile."
            ),
            replace(offered(free, None, reach=_reach(free)), remark=_("2 turns are too few")),
        ),
    }


def _offers(example: WorkedExample) -> Step[Piles]:
    largest = max(example.branches, key=lambda branch: branch.offer or 0)
    if strategy.largest_planned_offer(example.state) <= LARGEST_OFFER:
        text = _(
            "The largest offer in the tree is {offer}. From any legal start the offers stay under "
            "6×10^9, well within the limit of 10^12.",
            offer=largest.offer,
        )
    else:
        text = _(
            "The largest offer in the tree is {offer}, past the limit of 10^12. From a legal "
            "start the strategy stays under 6×10^9, but a larger offer has been made.",
            offer=largest.offer,
        )
    figure = replace(offered(largest.state, largest.offer), remark=_("The largest offer needed"))
    return Step(text, figure, game=example.game_at(largest.state))


def _verdict(example: WorkedExample) -> Step[Piles]:
    """Ends on the game as it stands, which a slow offer may have changed."""
    now = example.whole.position
    text = _best_play(example)
    if outcome := now.outcome():
        text = sentences(text, _("As it was played, {winner} has won.", winner=outcome.winner))
    elif example.is_within_limits and GAME.winner(now) is Player.SECOND:
        thrown_away = _(
            "After the offer of {offer}, First cannot force two equal piles in time, so Second "
            "wins.",
            offer=now.offer,
        )
        text = sentences(text, thrown_away)
    elif now.offer or not example.is_within_limits:
        text = sentences(text, standing(now))
    else:
        longest = max(example.branches, key=lambda branch: len(branch.path))
        return Step(
            text, TreeFigure(example.branches, example.branches[0], longest), game=example.whole
        )
    return Step(text, offered(now.state, now.offer), game=example.whole)


def _best_play(example: WorkedExample) -> str:
    turns = strategy.turns_needed(example.state)
    sizes, offer = listed(example.state.sizes), example.whole.position.offer
    if not example.is_within_limits and offer:
        return ngettext(
            "With no limits, First would need {n:,} turn from {sizes}, and the offer made is "
            "{offer}.",
            "With no limits, First would need {n:,} turns from {sizes}, and the offer made is "
            "{offer}.",
            turns,
            sizes=sizes,
            offer=offer,
        )
    if not example.is_within_limits:
        return ngettext(
            "With no limits, First would need {n:,} turn from {sizes}.",
            "With no limits, First would need {n:,} turns from {sizes}.",
            turns,
            sizes=sizes,
        )
    match example.moment:
        case Rewind.NOW:
            return ngettext(
                "So from {sizes}, First wins in {n:,} turn against best defence, and no sooner.",
                "So from {sizes}, First wins in {n:,} turns against best defence, and no sooner.",
                turns,
                sizes=sizes,
            )
        case Rewind.BEFORE_THE_OFFER:
            return ngettext(
                "Before offering {offer}, First could have won within {n:,} turn from {sizes}.",
                "Before offering {offer}, First could have won within {n:,} turns from {sizes}.",
                turns,
                sizes=sizes,
                offer=offer,
            )
        case Rewind.BEFORE_THE_LAST_TURN:
            return ngettext(
                "Before the last turn, First could have won within {n:,} turn from {sizes}.",
                "Before the last turn, First could have won within {n:,} turns from {sizes}.",
                turns,
                sizes=sizes,
            )
