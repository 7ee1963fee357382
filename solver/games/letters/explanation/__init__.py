"""Why the letters' winner is fixed from the start."""

from solver.core.options import Settings
from solver.core.record import Record
from solver.games.letters.explanation import deleting, flaw, proof
from solver.games.letters.rules import Letters
from solver.teaching.explanation import Explanation
from solver.teaching.listing import load_listing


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
