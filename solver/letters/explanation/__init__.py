"""Why the letters' winner is fixed from the start."""

from solver.explanation import Explanation
from solver.letters.explanation import deleting, flaw, proof
from solver.letters.rules import Letters
from solver.listing import load_listing
from solver.options import Settings
from solver.record import Record


def explain(record: Record[Letters], view: Settings) -> Explanation[Letters]:
    letters = record.position
    game = deleting.LeftmostGame.of(record)
    chapters = [
        deleting.which_can_go(letters.word),
        deleting.deletions(game),
        flaw.chapter(),
        proof.parity_argument(letters, game.ending),
        proof.any_play(letters),
    ]
    return Explanation(chapters, load_listing("letters", "parity").for_mover(letters.to_move))
