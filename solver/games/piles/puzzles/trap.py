"""Find the one offer that sets the trap on both smaller piles."""

from collections.abc import Sequence
from random import Random

from solver.core.options import Settings
from solver.core.record import Record
from solver.core.words import listed
from solver.games.piles import GAME, strategy
from solver.games.piles.coach import COACH
from solver.games.piles.figures import PilesFigure, offered
from solver.games.piles.puzzles.stocks import PilesKind, stocks
from solver.games.piles.rules import Piles, Stock
from solver.teaching.puzzle import Paper, Puzzle, Scene, only_action

_QUESTION = (
    "Find the offer that leaves equal gaps with the largest locked, whichever pile takes it."
)


def _suits(stock: Stock) -> bool:
    return strategy.largest_is_locked(stock) and not strategy.is_trap(stock)


class SetTheTrap(PilesKind):
    name = "trap"
    title = "Set the trap"

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Piles]]:
        return (Record.replay(GAME, Piles(next(filter(_suits, stocks(level, rng))))),)

    def is_sound(self, puzzle: Puzzle[Piles]) -> bool:
        piles = puzzle.position
        return super().is_sound(puzzle) and piles == Piles(piles.stock) and _suits(piles.stock)

    def scene(self, puzzle: Puzzle[Piles], actions: Sequence[str]) -> Scene:
        piles = puzzle.position
        if not actions:
            figure = offered(piles.stock, None, gaps=False)
            return Scene(_QUESTION, figure, suggestions=COACH.choices(piles), entry_label="Offer")
        waiting = piles.play(only_action(actions))
        replies = (waiting.play(pile).stock for pile in waiting.moves_to_search())
        escape = next((s for s in replies if not s.collided and not strategy.is_trap(s)), None)
        if escape is None:
            paper = self.paper(puzzle)
            return Scene(_QUESTION, paper.answer_figure, paper.answer, correct=True)
        a, b, c = escape.abc
        flaw = f"the gaps are {b - a} and {c - b}" if b - a != c - b else "the largest is open"
        feedback = (
            f"Second adds {waiting.offer} to pile {escape.locked}, making {listed(escape.sizes)}. "
            f"That is no trap: {flaw}."
        )
        return Scene(_QUESTION, offered(escape, None), feedback, correct=False)

    def paper(self, puzzle: Puzzle[Piles]) -> Paper:
        stock = puzzle.position.stock
        (a, b, c), offer = stock.abc, strategy.mirror_offer(stock)
        return Paper(
            _QUESTION,
            offered(stock, None, gaps=False),
            f"Offer 2×{c} − {a} − {b} = {offer}. It gives either {listed((b, c, a + offer))}, or "
            f"{listed((a, c, b + offer))}.",
            PilesFigure(stock, offer, tuple(stock.open_piles), mirror=True),
        )
