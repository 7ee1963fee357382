"""Why the letters' winner is fixed from the start."""

from solver.core.options import Settings
from solver.core.record import Record
from solver.games.letters.explanation import choices, deleting, false_proof, proof, rule
from solver.games.letters.presentation.palette import palette_of
from solver.games.letters.rules import Letters
from solver.teaching.explanation import Explanation
from solver.teaching.listing import load_listing


def explain(record: Record[Letters], view: Settings) -> Explanation[Letters]:
    letters, palette = record.position, palette_of(record.start.word)
    game = deleting.LeftmostGame.of(record)
    chapters = [
        deleting.which_can_go(letters.word, palette),
        false_proof.chapter(),
        deleting.deletions(game, palette),
        choices.any_play(letters, palette),
        proof.parity_argument(letters, game.ending, palette),
        rule.chapter(letters, palette),
    ]
    return Explanation(chapters, load_listing("letters", "parity").for_mover(letters.to_move))
