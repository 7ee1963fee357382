"""The whole strategy, as a tree of Second's replies."""

from solver.core.words import count, listed
from solver.games.piles import strategy
from solver.games.piles.explanation.study import Study, names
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
                f"Second has added to pile {branch.path[-1]}. Is this the trap?",
                (YES_OR_NO[0], Choice("not-yet", "Not yet")),
                "yes" if strategy.is_trap(stock) else "not-yet",
                offered(stock, None, gaps=False),
            )
        return Step(text, figure, line, names(stock) | {"y": offer}, question, game)

    return Chapter("tree", "Every reply", tuple(branches), step, jumps_to="tree")


def _overview(study: Study) -> str:
    stock, offer = study.stock, study.branches[0].offer
    turns = count(strategy.turns_needed(stock), "turn")
    why = ", which here is quicker than the mirror" if strategy.has_shortcut(stock) else ""
    if not study.is_within_limits:
        offers = "Without the limits, First would offer"
    else:
        offers = "First could have offered" if study.looking_back else "First offers"
    return (
        f"{offers} {offer}{why}. "
        f"Pick any branch of Second’s replies: each ends in a collision within {turns}."
    )


def _tell(study: Study, branch: Branch) -> str:
    parent = next(other for other in study.branches if other.path == branch.path[:-1])
    stock, pile = branch.stock, branch.path[-1]
    added = f"Second adds {parent.offer} to pile {pile}, making {stock.size(pile)}"
    if branch.offer is None:
        return f"{added}. Two piles are equal, and the branch closes in turn {len(branch.path)}."
    if strategy.is_trap(stock):
        return (
            f"{added}. Now {listed(stock.abc)} are the trap, "
            f"so First offers the gap, {branch.offer}."
        )
    return (
        f"{added}. The largest pile is locked but the gaps differ, so First uses the mirror "
        f"again and offers {branch.offer}."
    )
