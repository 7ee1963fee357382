"""Why First wins the piles, and when the limits stand in the way."""

from solver.core.options import Settings
from solver.core.record import Record
from solver.games.piles.explanation import (
    bounds,
    first_offer,
    pending_offer,
    progression,
    reply_tree,
)
from solver.games.piles.explanation.worked_example import WorkedExample
from solver.games.piles.rules import Piles
from solver.teaching.explanation import Explanation
from solver.teaching.listing import load_listing


def explain(record: Record[Piles], view: Settings) -> Explanation[Piles]:
    example = WorkedExample.of(record)
    chapters = [
        *([pending_offer.chapter(record)] if record.position.offer else []),
        progression.chapter(example),
        first_offer.chapter(example),
        reply_tree.chapter(example),
        bounds.chapter(example),
    ]
    return Explanation(chapters, load_listing("piles", "progression"))
