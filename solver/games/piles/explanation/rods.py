"""The offer that sets the trap: what the two shorter piles lack of the tallest, joined."""

from dataclasses import replace

from solver.core.messages import _
from solver.games.piles import strategy
from solver.games.piles.explanation.study import Study, names
from solver.games.piles.explanation.trap import which_offer
from solver.games.piles.figures import PilesFigure, judged, taken
from solver.games.piles.rules import Piles
from solver.teaching.coach import Choice
from solver.teaching.explanation import YES_OR_NO, Chapter, Question, Step, chapter_of

RODS_LINE = "y = 2 * c"


def chapter(study: Study) -> Chapter[Piles]:
    stock, offer = study.stock, strategy.mirror_offer(study.stock)
    low, middle, top = stock.by_size
    plain = PilesFigure(stock, reach=max(map(stock.size, stock.open_piles)) + offer)
    rods = replace(plain, rods=True)
    joined = replace(rods, offer=offer, landing=tuple(stock.open_piles))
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
            values=names(stock),
            game=study.record,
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
            game=study.record,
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
            values=names(stock) | {"y": offer},
            question=which_offer(question, rods, offer, list(lengths.values())),
            game=study.record,
        ),
        "low": _landing(study, joined, low),
        "middle": _landing(study, joined, middle),
    }
    if stock.locked != top:
        steps |= _on_the_tallest(study, offer)
    steps["letters"] = _in_letters(study, joined)
    return chapter_of("mirror", _("Setting it"), steps)


def _landing(study: Study, joined: PilesFigure, pile: int) -> Step[Piles]:
    if pile not in joined.landing:
        return Step(
            _(
                "Pile {pile} is locked, so Second cannot add {offer} to it. That is one reply "
                "fewer to think about.",
                pile=pile,
                offer=joined.offer,
            ),
            joined,
            game=study.record,
        )
    figure = judged(taken(joined, pile))
    _a, b, c = figure.stock.abc
    return Step(
        _(
            "On pile {pile}, the rod of {gap} sticks out, and the step below is that same rod. "
            "Equal steps, with the tallest locked: the trap.",
            pile=pile,
            gap=c - b,
        ),
        figure,
        line="a, b, c =",
        values=names(figure.stock),
        game=study.game_at(figure.stock),
    )


def _on_the_tallest(study: Study, offer: int) -> dict[str, Step[Piles]]:
    low, middle, top = study.stock.by_size
    waiting = PilesFigure(study.stock, offer, (top,))
    figure = judged(taken(waiting, top))
    after, game = figure.stock, study.game_at(figure.stock)
    again = strategy.mirror_offer(after)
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


def _in_letters(study: Study, joined: PilesFigure) -> Step[Piles]:
    a, b, c = study.stock.abc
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
        values=names(study.stock) | {"y": joined.offer},
        game=study.record,
    )
