"""The whole strategy, as a tree of Second's replies."""

from solver.core.messages import _, ngettext, sentences
from solver.core.words import listed
from solver.games.piles import strategy
from solver.games.piles.explanation.study import Moment, Study, names
from solver.games.piles.explanation.trap import GAP_LINE, MIRROR_LINE
from solver.games.piles.figures import Branch, TreeFigure, offered
from solver.games.piles.rules import Piles
from solver.teaching.coach import Choice
from solver.teaching.explanation import YES_OR_NO, Chapter, Question, Step


def chapter(study: Study) -> Chapter[Piles]:
    branches = {branch.key: branch for branch in study.branches}

    def step(key: str) -> Step[Piles]:
        branch = branches[key]
        stock, offer = branch.stock, branch.offer
        figure = TreeFigure(study.branches, branch, offered(stock, offer))
        text = _tell(study, branch) if branch.path else _overview(study)
        game = study.game_at(stock)
        # The listing has no shortcut: it takes the usual three turns from there.
        if offer is None or strategy.has_shortcut(study.stock):
            return Step(text, figure, game=game)
        line = GAP_LINE if strategy.is_trap(stock) else MIRROR_LINE
        question = None
        if len(branch.path) == 1:
            question = Question(
                _("Second has added to pile {pile}. Is this the trap?", pile=branch.path[-1]),
                (YES_OR_NO[0], Choice("not-yet", _("Not yet"))),
                "yes" if strategy.is_trap(stock) else "not-yet",
                offered(stock, None, gaps=False),
            )
        return Step(text, figure, line, names(stock) | {"y": offer}, question, game)

    return Chapter("tree", _("Every reply"), tuple(branches), step, jumps_to="tree")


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
            "Here that is quicker than the mirror: each branch of Second’s replies ends in a "
            "collision within {n:,} turn.",
            "Here that is quicker than the mirror: each branch of Second’s replies ends in a "
            "collision within {n:,} turns.",
            turns,
        )
    else:
        promise = ngettext(
            "Pick any branch of Second’s replies: each ends in a collision within {n:,} turn.",
            "Pick any branch of Second’s replies: each ends in a collision within {n:,} turns.",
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
            "Now {sizes} are the trap, so First offers the gap, {gap}.",
            sizes=listed(stock.abc),
            gap=branch.offer,
        )
    else:
        result = _(
            "The largest pile is locked but the gaps differ, so First uses the mirror again and "
            "offers {offer}.",
            offer=branch.offer,
        )
    return sentences(reply, result)
