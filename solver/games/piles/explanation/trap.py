"""The trap, and the offer that sets it."""

from dataclasses import replace

from solver.core.messages import _, sentences
from solver.core.words import listed
from solver.games.piles import strategy
from solver.games.piles.explanation.study import Moment, Study, names
from solver.games.piles.figures import PilesFigure, offered
from solver.games.piles.rules import Piles, Stock
from solver.teaching.explanation import Chapter, Question, Step, chapter_of, numbers

MIRROR_LINE = "y = 2 * c"
GAP_LINE = "y = c - b"


def which_offer(prompt: str, stock: Stock, right: int, wrong: list[int]) -> Question:
    offers = sorted({right, *wrong})
    turn = sum(stock.sizes) % len(offers)
    choices = numbers(offers[turn:] + offers[:turn])
    return Question(prompt, choices, str(right), offered(stock, None))


def the_trap(study: Study) -> Chapter[Piles]:
    trap = next(b.stock for b in study.branches if b.offer and strategy.is_trap(b.stock))
    (a, b, c), (low, middle, _top) = trap.abc, trap.by_size
    gap, game = c - b, study.game_at(trap)
    sizes = listed(trap.abc)
    if trap == study.stock:
        setting = _("The piles are already {sizes}, with {c} locked.", sizes=sizes, c=c)
    else:
        setting = _("Suppose that the piles reach {sizes}, with {c} locked.", sizes=sizes, c=c)
    steps: dict[str, Step[Piles]] = {
        "goal": _goal(study),
        "gaps": Step(
            sentences(setting, _("Both gaps are {gap}, and that is a trap.", gap=gap)),
            offered(trap, None),
            line="if locked == c",
            values=names(trap),
            game=game,
        ),
        "offer": Step(
            _(
                "First offers the gap, {gap}. The largest pile is locked, so Second must add it "
                "to {a} or to {b}.",
                gap=gap,
                a=a,
                b=b,
            ),
            offered(trap, gap),
            line=GAP_LINE,
            values=names(trap) | {"y": gap},
            question=which_offer(
                _("Which offer leaves Second no safe pile?"), trap, gap, [2 * gap, 3 * gap]
            ),
            game=game,
        ),
        "low": Step(
            _(
                "Added to the smallest pile, it gives {a} + {gap} = {b}, which collides with the "
                "middle pile.",
                a=a,
                gap=gap,
                b=b,
            ),
            offered(trap.add(gap, low), None),
            game=game,
        ),
        "middle": Step(
            _(
                "Added to the middle pile instead, it gives {b} + {gap} = {c}, which collides "
                "with the largest. Second loses either way.",
                b=b,
                gap=gap,
                c=c,
            ),
            offered(trap.add(gap, middle), None),
            game=game,
        ),
    }
    return chapter_of("trap", _("The trap"), steps)


def _goal(study: Study) -> Step[Piles]:
    stock = study.stock
    if study.is_within_limits:
        aim = _("First wants two of them equal, but Second chooses which pile takes each offer.")
    else:
        aim = _("Here a limit gets in First’s way, so suppose for now that there are no limits.")
    return Step(
        sentences(_tell_piles(stock, study.moment), aim),
        offered(stock, None, gaps=False),
        line="a, b, c =",
        values=names(stock),
        game=study.record,
    )


def _tell_piles(stock: Stock, moment: Moment) -> str:
    sizes, pile = listed(stock.sizes), stock.locked
    match moment:
        case Moment.NOW if pile:
            return _("The piles are {sizes}, with pile {pile} locked.", sizes=sizes, pile=pile)
        case Moment.NOW:
            return _("The piles are {sizes}.", sizes=sizes)
        case Moment.BEFORE_THE_OFFER if pile:
            return _(
                "Before that offer, the piles were {sizes}, with pile {pile} locked.",
                sizes=sizes,
                pile=pile,
            )
        case Moment.BEFORE_THE_OFFER:
            return _("Before that offer, the piles were {sizes}.", sizes=sizes)
        case Moment.BEFORE_THE_LAST_TURN if pile:
            return _(
                "Before the last turn, the piles were {sizes}, with pile {pile} locked.",
                sizes=sizes,
                pile=pile,
            )
        case Moment.BEFORE_THE_LAST_TURN:
            return _("Before the last turn, the piles were {sizes}.", sizes=sizes)


def setting_it(study: Study) -> Chapter[Piles]:
    stock = study.stock
    (a, b, c), (low, middle, top) = stock.abc, stock.by_size
    y = strategy.mirror_offer(stock)
    mirror = PilesFigure(stock, mirror=True)
    images = {"a_image": mirror.image(low), "b_image": mirror.image(middle)}
    landing = tuple(pile for pile in (low, middle) if pile != stock.locked)
    values = names(stock) | {"y": y}
    steps: dict[str, Step[Piles]] = {
        "mirror": Step(
            _(
                "Call the sizes a = {a}, b = {b} and c = {c}. To make equal gaps, stand a mirror "
                "at c.",
                a=a,
                b=b,
                c=c,
            ),
            mirror,
            line="a, b, c =",
            values=names(stock),
            game=study.record,
        ),
        "images": Step(
            _(
                "The image of b is b′ = {b_image}, and that of a is a′ = {a_image}. A pile and "
                "its image are equally far from c.",
                **images,
            ),
            replace(mirror, reflected=(low, middle)),
            game=study.record,
        ),
        "formula": Step(
            _(
                "One offer would send a to b′, and b to a′. It is "
                "y = 2c − a − b = 2×{c} − {a} − {b} = {y}.",
                a=a,
                b=b,
                c=c,
                y=y,
            ),
            replace(mirror, offer=y, landing=landing),
            line=MIRROR_LINE,
            values=values,
            question=replace(
                which_offer(
                    _(
                        "Which offer would land {a} on {b_image}, and {b} on {a_image}?",
                        a=a,
                        b=b,
                        **images,
                    ),
                    stock,
                    y,
                    [c - b, c - a],
                ),
                figure=replace(mirror, reflected=(low, middle)),
            ),
            game=study.record,
        ),
        "low": _landing(study, "a", low, y),
        "middle": _landing(study, "b", middle, y),
    }
    if stock.locked != top:
        after_top = stock.add(y, top)
        again = strategy.mirror_offer(after_top)
        steps["top"] = Step(
            _(
                "If Second adds {y} to c instead, that pile is {size}: the largest, and now "
                "locked. The same formula gives {offer}, and this time only a or b can take it.",
                y=y,
                size=c + y,
                offer=again,
            ),
            PilesFigure(after_top, again, (low, middle), mirror=True),
            line=MIRROR_LINE,
            values=names(after_top) | {"y": again},
            game=study.game_at(after_top),
        )
    return chapter_of("mirror", _("Setting it"), steps)


def _landing(study: Study, name: str, pile: int, offer: int) -> Step[Piles]:
    stock = study.stock
    if pile == stock.locked:
        return Step(
            _(
                "Pile {pile}, which is {name}, is locked, so Second cannot add {offer} to it. "
                "That leaves one reply fewer to think about.",
                pile=pile,
                name=name,
                offer=offer,
            ),
            offered(stock, offer),
            game=study.record,
        )
    size, after = stock.size(pile), stock.add(offer, pile)
    _a, b, c = after.abc
    return Step(
        _(
            "Added to {name}, it gives {size} + {offer} = {total}. The piles are then {sizes}, "
            "with gaps of {gap} and the largest locked: the trap.",
            name=name,
            size=size,
            offer=offer,
            total=c,
            sizes=listed(after.abc),
            gap=c - b,
        ),
        offered(after, None),
        line="a, b, c =",
        values=names(after),
        game=study.game_at(after),
    )
