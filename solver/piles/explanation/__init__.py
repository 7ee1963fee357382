"""Why First wins the piles, and when the limits stand in the way."""

from solver.explanation import Explanation
from solver.listing import load_listing
from solver.options import Settings
from solver.piles.explanation import bounds, trap, tree, waiting
from solver.piles.explanation.study import Study
from solver.piles.rules import Piles
from solver.record import Record


def explain(record: Record[Piles], view: Settings) -> Explanation[Piles]:
    study = Study.of(record)
    chapters = [
        *([waiting.chapter(record)] if record.position.offer else []),
        trap.the_trap(study),
        trap.setting_it(study),
        tree.chapter(study),
        bounds.chapter(study),
    ]
    return Explanation(chapters, load_listing("piles", "mirror"))
