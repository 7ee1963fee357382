"""The offer that sets the trap: what the two shorter piles lack of the tallest, joined."""

from dataclasses import replace

from solver.core.messages import _
from solver.games.piles import strategy
from solver.games.piles.explanation.progression import which_offer
from solver.games.piles.explanation.worked_example import WorkedExample, names
from solver.games.piles.presentation.figures import PilesFigure, judged, taken
from solver.games.piles.rules import Piles
from solver.teaching.explanation import YES_OR_NO, Chapter, Question, Step, chapter_of
from solver.teaching.presenter import Choice

RODS_LINE = "y = 2 * c"


def chapter(example: WorkedExample) -> Chapter[Piles]:
    state, offer = example.state, strategy.progression_offer(example.state)
    low, middle, top = state.by_size
    plain = PilesFigure(state, reach=max(map(state.size, state.open_piles)) + offer)
    rods = replace(plain, rods=True)
    joined = replace(rods, offer=offer, landing=tuple(state.open_piles))
    lengths = {"long": rods.rod(low), "short": rods.rod(middle)}
    question = _("Which offer makes equal steps, whichever short pile takes it?")
    steps: dict[str, Step[Piles]] = {
        "mirror": Step(
            _(
                "How can First build a staircase, when Second chooses the pile? Start from the "
                "level of the tallest, pile {pile}.",
                pile=top,
            ),
            replace(plain, remark=_("How to set the trap?")),
            line="a, b, c =",
            values=names(state),
            game=example.record,
        ),
        "images": Step(
            _(
                "Each short pile needs a rod to reach that level. The rod of pile {low} is "
                "{long}, and the rod of pile {middle} is {short}.",
                low=low,
                middle=middle,
                **lengths,
            ),
            replace(rods, remark=_("Two rods reach the tallest")),
            game=example.record,
        ),
        "formula": Step(
            _(
                "Offer both rods: {long} + {short} = {offer}. A pile’s own rod fills it up to the "
                "level, and the other rod sticks out.",
                offer=offer,
                **lengths,
            ),
            joined,
            line=RODS_LINE,
            values=names(state) | {"y": offer},
            question=which_offer(question, rods, offer, list(lengths.values())),
            game=example.record,
        ),
        "low": _landing(example, joined, low),
        "middle": _landing(example, joined, middle),
    }
    if state.locked != top:
        steps |= _on_the_tallest(example, offer)
    steps["letters"] = _in_letters(example, joined)
    return chapter_of("mirror", _("Setting it"), steps)


def _landing(example: WorkedExample, joined: PilesFigure, pile: int) -> Step[Piles]:
    if pile not in joined.landing:
        return Step(
            _(
                "Pile {pile} is locked, so Second cannot add {offer} to it. That is one reply "
                "fewer to think about.",
                pile=pile,
                offer=joined.offer,
            ),
            joined,
            game=example.record,
        )
    figure = judged(taken(joined, pile))
    _a, b, c = figure.state.abc
    return Step(
        _(
            "On pile {pile}, the rod of {gap} sticks out, and the step below is that same rod. "
            "Equal steps, with the tallest locked: the trap.",
            pile=pile,
            gap=c - b,
        ),
        figure,
        line="a, b, c =",
        values=names(figure.state),
        game=example.game_at(figure.state),
    )


def _on_the_tallest(example: WorkedExample, offer: int) -> dict[str, Step[Piles]]:
    low, middle, top = example.state.by_size
    waiting = PilesFigure(example.state, offer, (top,))
    figure = judged(taken(waiting, top))
    after, game = figure.state, example.game_at(figure.state)
    again = strategy.progression_offer(after)
    return {
        "top": Step(
            _(
                "On the tallest pile, {offer} leaves steps that are not equal. But now that pile "
                "is locked.",
                offer=offer,
            ),
            figure,
            line="a, b, c =",
            values=names(after),
            question=Question(
                _(
                    "Second adds {offer} to the tallest pile instead. Is that the trap?",
                    offer=offer,
                ),
                (YES_OR_NO[0], Choice("not-yet", _("Not yet"))),
                "not-yet",
                waiting,
            ),
            game=game,
        ),
        "again": Step(
            _(
                "So First joins the new rods, and offers {offer}. This time only a short pile can "
                "take it.",
                offer=again,
            ),
            PilesFigure(after, again, (low, middle), rods=True),
            line=RODS_LINE,
            values=names(after) | {"y": again},
            game=game,
        ),
    }


def _in_letters(example: WorkedExample, joined: PilesFigure) -> Step[Piles]:
    a, b, c = example.state.abc
    return Step(
        _(
            "Call any three sizes a, b and c, shortest first. The rods add up to "
            "2c − a − b, which here is 2×{c} − {a} − {b} = {offer}.",
            a=a,
            b=b,
            c=c,
            offer=joined.offer,
        ),
        replace(joined, lettered=True),
        line=RODS_LINE,
        values=names(example.state) | {"y": joined.offer},
        game=example.record,
    )
