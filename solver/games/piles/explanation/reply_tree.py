"""The whole strategy, as a tree of Second's replies."""

from dataclasses import replace

from solver.core.formatting import listed
from solver.core.messages import _, ngettext, sentences
from solver.games.piles import strategy
from solver.games.piles.explanation.first_offer import RODS_LINE
from solver.games.piles.explanation.progression import GAP_LINE
from solver.games.piles.explanation.worked_example import Rewind, WorkedExample, names
from solver.games.piles.presentation.figures import Branch, TreeFigure
from solver.games.piles.rules import Piles
from solver.teaching.explanation import Chapter, Step


def chapter(example: WorkedExample) -> Chapter[Piles]:
    branches = {branch.key: branch for branch in example.branches}
    shortcut = _end_of_first_reply(example.branches)

    def plain_step(key: str) -> Step[Piles]:
        branch = branches[key]
        state, offer = branch.state, branch.offer
        figure = TreeFigure(example.branches, branch)
        text = _tell(example, branch) if branch.path else _overview(example)
        game = example.game_at(state)
        # The listing has no shortcut: it takes the usual three turns from there.
        if offer is None or strategy.has_shortcut(example.state):
            return Step(text, figure, game=game)
        line = GAP_LINE if strategy.is_locked_progression(state) else RODS_LINE
        return Step(text, figure, line, names(state) | {"y": offer}, game=game)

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


def _overview(example: WorkedExample) -> str:
    offer, turns = example.branches[0].offer, strategy.turns_needed(example.state)
    if not example.is_within_limits:
        opening = _("Without the limits, First would offer {offer}.", offer=offer)
    elif example.moment is Rewind.NOW:
        opening = _("First offers {offer}.", offer=offer)
    else:
        opening = _("First could have offered {offer}.", offer=offer)
    if strategy.has_shortcut(example.state):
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


def _tell(example: WorkedExample, branch: Branch) -> str:
    parent = next(other for other in example.branches if other.path == branch.path[:-1])
    state, pile = branch.state, branch.path[-1]
    reply = _(
        "Second adds {offer} to pile {pile}, making {size}.",
        offer=parent.offer,
        pile=pile,
        size=state.size(pile),
    )
    if branch.offer is None:
        result = _(
            "Two piles are equal, and the branch closes in turn {turn}.", turn=len(branch.path)
        )
    elif strategy.is_locked_progression(state):
        result = _(
            "Now {sizes} are the trap, so First offers one step, {gap}.",
            sizes=listed(state.abc),
            gap=branch.offer,
        )
    else:
        result = _(
            "The tallest pile is locked, so First offers the new rods, {offer}.",
            offer=branch.offer,
        )
    return sentences(reply, result)
