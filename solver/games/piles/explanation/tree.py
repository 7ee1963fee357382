"""The whole strategy, as a tree of Second's replies."""

from dataclasses import replace

from solver.core.messages import _, ngettext, sentences
from solver.core.words import listed
from solver.games.piles import strategy
from solver.games.piles.explanation.rods import RODS_LINE
from solver.games.piles.explanation.study import Moment, Study, names
from solver.games.piles.explanation.trap import GAP_LINE
from solver.games.piles.figures import Branch, TreeFigure
from solver.games.piles.rules import Piles
from solver.teaching.explanation import Chapter, Step


def chapter(study: Study) -> Chapter[Piles]:
    branches = {branch.key: branch for branch in study.branches}
    shortcut = _end_of_first_reply(study.branches)

    def plain_step(key: str) -> Step[Piles]:
        branch = branches[key]
        stock, offer = branch.stock, branch.offer
        figure = TreeFigure(study.branches, branch)
        text = _tell(study, branch) if branch.path else _overview(study)
        game = study.game_at(stock)
        # The listing has no shortcut: it takes the usual three turns from there.
        if offer is None or strategy.has_shortcut(study.stock):
            return Step(text, figure, game=game)
        line = GAP_LINE if strategy.is_trap(stock) else RODS_LINE
        return Step(text, figure, line, names(stock) | {"y": offer}, game=game)

    def step(key: str) -> Step[Piles]:
        onward = _("Skip the other branches") if key == shortcut else ""
        return replace(plain_step(key), onward=onward)

    return Chapter(
        "tree",
        _("Every reply"),
        tuple(branches),
        step,
        jumps_to="tree",
        shortcut=shortcut,
        shows_code=True,
    )


def _end_of_first_reply(branches: tuple[Branch, ...]) -> str | None:
    """Where the walk may stop, unless so little is left that it might as well go on."""
    first = [branch for branch in branches if branch.path[:1] == branches[1].path]
    rest = branches[1 + len(first) :]
    return first[-1].key if len(rest) > 1 else None


def _overview(study: Study) -> str:
    offer, turns = study.branches[0].offer, strategy.turns_needed(study.stock)
    if not study.is_within_limits:
        opening = _("Without the limits, First would offer {offer}.", offer=offer)
    elif study.moment is Moment.NOW:
        opening = _("First offers {offer}.", offer=offer)
    else:
        opening = _("First could have offered {offer}.", offer=offer)
    if strategy.has_shortcut(study.stock):
        promise = ngettext(
            "Here that is quicker than the rods: every branch ends in equal piles within "
            "{n:,} turn.",
            "Here that is quicker than the rods: every branch ends in equal piles within "
            "{n:,} turns.",
            turns,
        )
    else:
        promise = ngettext(
            "Whatever Second replies, two piles are equal within {n:,} turn.",
            "Whatever Second replies, two piles are equal within {n:,} turns.",
            turns,
        )
    return sentences(opening, promise)


def _tell(study: Study, branch: Branch) -> str:
    parent = next(other for other in study.branches if other.path == branch.path[:-1])
    stock, pile = branch.stock, branch.path[-1]
    reply = _(
        "Second adds {offer} to pile {pile}, making {size}.",
        offer=parent.offer,
        pile=pile,
        size=stock.size(pile),
    )
    if branch.offer is None:
        result = _(
            "Two piles are equal, and the branch closes in turn {turn}.", turn=len(branch.path)
        )
    elif strategy.is_trap(stock):
        result = _(
            "Now {sizes} are the trap, so First offers one step, {gap}.",
            sizes=listed(stock.abc),
            gap=branch.offer,
        )
    else:
        result = _(
            "The tallest pile is locked, so First offers the new rods, {offer}.",
            offer=branch.offer,
        )
    return sentences(reply, result)
