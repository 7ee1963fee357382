"""What the piles' pictures say, on the page and to a screen reader."""

import re
from functools import cache

from solver.core.formatting import listed
from solver.core.messages import _, ngettext, sentences
from solver.games.piles.presentation.figures import Branch, PilesFigure
from solver.games.piles.presentation.pile_names import pile_name
from solver.games.piles.rules import PILES
from webapp.pictures.drawing import grouped

# Part of a formula, and the pile whose colour it has.
Term = tuple[str, int | None]


def coloured_names(html: str) -> str:
    """Gives each pile's name its colour, wherever a sentence has it."""
    return _name_pattern(pile_name("{}")).sub(r'<span class="pile-name pile-\1">\g<0></span>', html)


@cache
def _name_pattern(name: str) -> re.Pattern[str]:
    before, _field, after = map(re.escape, name.partition("{}"))
    # Only Latin letters and digits can run on into the name, since Japanese has no spaces.
    pattern = f"(?<![a-z]){before}([{PILES[0]}-{PILES[-1]}]){after}(?![a-z0-9])"
    return re.compile(pattern, re.IGNORECASE)


def description(figure: PilesFigure, *, with_steps: bool) -> str:
    state, sizes = figure.state, listed(figure.state.sizes)
    if state.locked:
        piles = _("Piles of {sizes}, with pile {pile} locked.", sizes=sizes, pile=state.locked)
    else:
        piles = _("Piles of {sizes}.", sizes=sizes)
    if not with_steps:
        return piles
    a, b, c = state.abc
    return sentences(piles, _("The steps are {lower} and {upper}.", lower=b - a, upper=c - b))


def tower_label(figure: PilesFigure, pile: int) -> str:
    size, total = figure.state.size(pile), figure.size_after(pile)
    if total > size and total in figure.state.sizes:
        return _(
            "Pile {pile}: {size}, would become {total}, equal to another",
            pile=pile,
            size=size,
            total=total,
        )
    if total > size:
        return _("Pile {pile}: {size}, would become {total}", pile=pile, size=size, total=total)
    if pile == figure.state.locked:
        return _("Pile {pile}: {size}, locked", pile=pile, size=size)
    return _("Pile {pile}: {size}", pile=pile, size=size)


def match_notes(figure: PilesFigure) -> dict[int, str]:
    """A line for each offer that would make two piles equal."""
    notes: dict[int, str] = {}
    for offer, pile, other in figure.matches():
        if offer in notes and figure.state.locked:
            notes[offer] = _("Either way, two piles would be equal!")
        else:
            note = _("Pile {pile} would equal pile {other}.", pile=pile, other=other)
            notes[offer] = sentences(notes.get(offer, ""), note)
    return notes


def heading(figure: PilesFigure) -> list[Term]:
    """The rods' sum, for the line above the towers."""
    low, middle, top = figure.state.by_size
    if figure.lettered and figure.offer:
        a, b, c, minus = ("a", low), ("b", middle), ("c", top), (" − ", None)
        rods = [("(", None), c, minus, a, (") + (", None), c, minus, b]
        return [*rods, (") = 2", None), c, minus, a, minus, b]
    if figure.rods and figure.offer:
        one, other = ((grouped(figure.rod(pile)), pile) for pile in (low, middle))
        return [one, (" + ", None), other, (f" = {grouped(figure.offer)}", None)]
    return []


def turns_left(figure: PilesFigure) -> str:
    turns = figure.turns_left
    return ngettext("{n:,} turn left", "{n:,} turns left", turns) if turns else ""


def branch_label(branch: Branch) -> str:
    path, sizes, offer = branch.path, listed(branch.state.sizes), branch.offer
    if path:
        piles = _(
            "Turn {turn}: Second adds to pile {pile}, making {sizes}.",
            turn=len(path),
            pile=path[-1],
            sizes=sizes,
        )
    else:
        piles = _("The piles are {sizes}.", sizes=sizes)
    return sentences(
        piles, _("First offers {offer}.", offer=offer) if offer else _("Two piles are equal.")
    )
