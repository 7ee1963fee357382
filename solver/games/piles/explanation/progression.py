"""The trap: equal steps, with the tallest pile locked."""

from dataclasses import replace

from solver.core.formatting import listed
from solver.core.messages import _, sentences
from solver.games.piles import strategy
from solver.games.piles.explanation.worked_example import Rewind, WorkedExample, names
from solver.games.piles.presentation.figures import PilesFigure, judged, offered, taken
from solver.games.piles.presentation.pile_names import open_piles
from solver.games.piles.rules import Piles, PileState
from solver.teaching.explanation import Chapter, Question, Step, chapter_of, numbers

GAP_LINE = "y = c - b"


def which_offer(prompt: str, figure: PilesFigure, right: int, wrong: list[int]) -> Question:
    offers = sorted({right, *wrong})
    turn = sum(figure.state.sizes) % len(offers)
    choices = numbers(offers[turn:] + offers[:turn])
    return Question(prompt, choices, str(right), figure)


def chapter(example: WorkedExample) -> Chapter[Piles]:
    trap = next(
        b.state for b in example.branches if b.offer and strategy.is_locked_progression(b.state)
    )
    (a, b, c), (low, middle, top) = trap.abc, trap.by_size
    gap, game = c - b, example.game_at(trap)
    sizes = listed(trap.abc)
    if trap == example.state:
        setting = _("The piles are already {sizes}, with the tallest locked.", sizes=sizes)
    else:
        setting = _("Suppose that the piles reach {sizes}, with the tallest locked.", sizes=sizes)
    staircase, waiting = judged(offered(trap, None)), offered(trap, gap)
    if trap != example.state:
        staircase = replace(staircase, remark=_("Suppose we reach this: the trap"))
    question = _("Which offer leaves Second no safe pile?")
    steps: dict[str, Step[Piles]] = {
        "goal": _goal(example),
        "gaps": Step(
            sentences(setting, _("Both steps are {gap}, and this staircase is a trap.", gap=gap)),
            staircase,
            line="if locked == c",
            values=names(trap),
            game=game,
        ),
        "offer": Step(
            _(
                "First offers one step, {gap}. The tallest pile is locked, so Second must add it "
                "to {piles}.",
                gap=gap,
                piles=open_piles(trap),
            ),
            waiting,
            line=GAP_LINE,
            values=names(trap) | {"y": gap},
            question=which_offer(question, staircase, gap, [2 * gap, 3 * gap]),
            game=game,
        ),
        "low": Step(
            _(
                "On pile {pile}, it makes {a} + {gap} = {b}. That equals pile {other}, so Second "
                "loses.",
                pile=low,
                other=middle,
                a=a,
                gap=gap,
                b=b,
            ),
            taken(waiting, low),
            game=game,
        ),
        "middle": Step(
            _(
                "On pile {pile} instead, it makes {b} + {gap} = {c}. That equals pile {other}, so "
                "Second loses either way.",
                pile=middle,
                other=top,
                b=b,
                gap=gap,
                c=c,
            ),
            taken(waiting, middle),
            game=game,
        ),
    }
    return chapter_of("trap", _("The trap"), steps)


def _goal(example: WorkedExample) -> Step[Piles]:
    state = example.state
    if example.is_within_limits:
        aim = _("First wants two of them equal, but Second chooses which pile takes each offer.")
    else:
        aim = _("Here a limit gets in First’s way, so suppose for now that there are no limits.")
    return Step(
        sentences(_tell_piles(state, example.moment), aim),
        PilesFigure(state, introduces=True),
        line="a, b, c =",
        values=names(state),
        game=example.record,
    )


def _tell_piles(state: PileState, moment: Rewind) -> str:
    sizes, pile = listed(state.sizes), state.locked
    match moment:
        case Rewind.NOW if pile:
            return _("The piles are {sizes}, with pile {pile} locked.", sizes=sizes, pile=pile)
        case Rewind.NOW:
            return _("The piles are {sizes}.", sizes=sizes)
        case Rewind.BEFORE_THE_OFFER if pile:
            return _(
                "Before that offer, the piles were {sizes}, with pile {pile} locked.",
                sizes=sizes,
                pile=pile,
            )
        case Rewind.BEFORE_THE_OFFER:
            return _("Before that offer, the piles were {sizes}.", sizes=sizes)
        case Rewind.BEFORE_THE_LAST_TURN if pile:
            return _(
                "Before the last turn, the piles were {sizes}, with pile {pile} locked.",
                sizes=sizes,
                pile=pile,
            )
        case Rewind.BEFORE_THE_LAST_TURN:
            return _("Before the last turn, the piles were {sizes}.", sizes=sizes)
