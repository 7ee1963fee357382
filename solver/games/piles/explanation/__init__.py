"""Why First wins the piles, and when the limits stand in the way."""

from solver.core.options import Settings
from solver.core.record import Record
from solver.games.piles.explanation import bounds, rods, trap, tree, waiting
from solver.games.piles.explanation.study import Study
from solver.games.piles.rules import Piles
from solver.teaching.explanation import Explanation
from solver.teaching.listing import load_listing


def explain(record: Record[Piles], view: Settings) -> Explanation[Piles]:
    study = Study.of(record)
    chapters = [
        *([waiting.chapter(record)] if record.position.offer else []),
        trap.chapter(study),
        rods.chapter(study),
        tree.chapter(study),
        bounds.chapter(study),
    ]
    return Explanation(chapters, load_listing("piles", "mirror"))
