"""The trap, and the offer that sets it."""

from dataclasses import replace

from solver.core.words import listed
from solver.games.piles import strategy
from solver.games.piles.explanation.study import Study, names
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
    (a, b, c), (low, middle, _) = trap.abc, trap.by_size
    gap, game = c - b, study.game_at(trap)
    lead = "The piles are already" if trap == study.stock else "Suppose that the piles reach"
    steps: dict[str, Step[Piles]] = {
        "goal": _goal(study),
        "gaps": Step(
            f"{lead} {listed(trap.abc)}, with {c} locked. Both gaps are {gap}, and that is a trap.",
            offered(trap, None),
            line="if locked == c",
            values=names(trap),
            game=game,
        ),
        "offer": Step(
            f"First offers the gap, {gap}. The largest pile is locked, so Second must add it to "
            f"{a} or to {b}.",
            offered(trap, gap),
            line=GAP_LINE,
            values=names(trap) | {"y": gap},
            question=which_offer(
                "Which offer leaves Second no safe pile?", trap, gap, [2 * gap, 3 * gap]
            ),
            game=game,
        ),
        "low": Step(
            f"Added to the smallest pile, it gives {a} + {gap} = {b}, which collides with the "
            "middle pile.",
            offered(trap.add(gap, low), None),
            game=game,
        ),
        "middle": Step(
            f"Added to the middle pile instead, it gives {b} + {gap} = {c}, which collides with "
            "the largest. Second loses either way.",
            offered(trap.add(gap, middle), None),
            game=game,
        ),
    }
    return chapter_of("trap", "The trap", steps)


def _goal(study: Study) -> Step[Piles]:
    stock, lead = study.stock, study.looking_back
    piles = f"{lead}, the piles were" if lead else "The piles are"
    lock = f", with pile {stock.locked} locked" if stock.locked else ""
    if study.is_within_limits:
        aim = "First wants two of them equal, but Second chooses which pile takes each offer."
    else:
        aim = "Here a limit gets in First’s way, so suppose for now that there are no limits."
    return Step(
        f"{piles} {listed(stock.sizes)}{lock}. {aim}",
        offered(stock, None, gaps=False),
        line="a, b, c =",
        values=names(stock),
        game=study.record,
    )


def setting_it(study: Study) -> Chapter[Piles]:
    stock = study.stock
    (a, b, c), (low, middle, top) = stock.abc, stock.by_size
    y = strategy.mirror_offer(stock)
    mirror = PilesFigure(stock, mirror=True)
    landing = tuple(pile for pile in (low, middle) if pile != stock.locked)
    values = names(stock) | {"y": y}
    steps: dict[str, Step[Piles]] = {
        "mirror": Step(
            f"Call the sizes a = {a}, b = {b} and c = {c}. To make equal gaps, stand a "
            "mirror at c.",
            mirror,
            line="a, b, c =",
            values=names(stock),
            game=study.record,
        ),
        "images": Step(
            f"The image of b is b′ = {2 * c - b}, and that of a is a′ = {2 * c - a}. A pile and "
            "its image are equally far from c.",
            replace(mirror, reflected=(low, middle)),
            game=study.record,
        ),
        "formula": Step(
            f"One offer would send a to b′, and b to a′. It is "
            f"y = 2c − a − b = 2×{c} − {a} − {b} = {y}.",
            replace(mirror, offer=y, landing=landing),
            line=MIRROR_LINE,
            values=values,
            question=replace(
                which_offer(
                    f"Which offer would land {a} on {2 * c - b}, and {b} on {2 * c - a}?",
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
            f"If Second adds {y} to c instead, that pile is {c + y}: the largest, and now locked. "
            f"The same formula gives {again}, and this time only a or b can take it.",
            PilesFigure(after_top, again, (low, middle), mirror=True),
            line=MIRROR_LINE,
            values=names(after_top) | {"y": again},
            game=study.game_at(after_top),
        )
    return chapter_of("mirror", "Setting it", steps)


def _landing(study: Study, name: str, pile: int, offer: int) -> Step[Piles]:
    stock = study.stock
    if pile == stock.locked:
        return Step(
            f"Pile {pile}, which is {name}, is locked, so Second cannot add {offer} to it. That "
            "leaves one reply fewer to think about.",
            offered(stock, offer),
            game=study.record,
        )
    size, after = stock.size(pile), stock.add(offer, pile)
    _, b, c = after.abc
    return Step(
        f"Added to {name}, it gives {size} + {offer} = {c}. The piles are then "
        f"{listed(after.abc)}, with gaps of {c - b} and the largest locked: the trap.",
        offered(after, None),
        line="a, b, c =",
        values=names(after),
        game=study.game_at(after),
    )
