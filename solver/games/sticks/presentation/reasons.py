"""Why a lone row has its colour, in words."""

from solver.core.formatting import listed
from solver.core.messages import _, ngettext
from solver.games.sticks import strategy
from solver.games.sticks.rules import Sticks


def why_coloured(row: Sticks) -> str:
    """For a lone row whose colour is known."""
    size = sum(row.rows)
    if row.outcome():
        if row.rules.misere:
            return _("A row of {size} is winning: there is no move, and that wins.", size=size)
        return _("A row of {size} is losing: there is no move.", size=size)
    if not strategy.is_winning(row):
        return _("A row of {size} is losing: every move leaves a winning position.", size=size)
    take = row.read(next(strategy.best_moves(row)))
    left = row.after(take).rows or (0,)
    return ngettext(
        "A row of {size} is winning: taking {taken} leaves {left}, which is losing.",
        "A row of {size} is winning: taking {taken} can leave rows of {left}, which is losing.",
        len(left),
        size=size,
        taken=take.taken,
        left=listed(left),
    )
