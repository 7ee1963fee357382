"""Where each reply leads, when an offer is waiting."""

from solver.core.record import Record
from solver.core.words import listed
from solver.games.piles.coach import standing
from solver.games.piles.figures import offered
from solver.games.piles.rules import Piles
from solver.teaching.explanation import Chapter, Step, chapter_of


def chapter(record: Record[Piles]) -> Chapter[Piles]:
    piles = record.position
    steps: dict[str, Step[Piles]] = {
        "offer": Step(
            f"First has offered {piles.offer}, and Second can add it to pile "
            f"{listed(piles.stock.open_piles, 'or')}. See where each reply leads.",
            offered(piles.stock, piles.offer),
        )
    }
    for pile in piles.moves_to_search():
        game = record.play(pile)
        after, outcome = game.position, game.position.outcome()
        steps[pile] = Step(
            f"On pile {pile}, it makes the piles {listed(after.stock.sizes)}. "
            f"{outcome.reason if outcome else standing(after)}",
            offered(after.stock, None),
            game=game,
        )
    return chapter_of("offer", "This offer", steps)
