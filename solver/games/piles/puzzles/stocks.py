"""What the piles' puzzles share: sizes that suit a level."""

from collections.abc import Iterator
from random import Random

from solver.core.record import Record
from solver.core.words import listed
from solver.games.piles.numbers import read_number
from solver.games.piles.rules import PILES, Piles, Stock
from solver.teaching.puzzle import Kind, Puzzle

_SIZES_BY_LEVEL = {1: range(1, 13), 2: range(5, 41), 3: range(20, 301)}


class PilesKind(Kind[Piles]):
    def is_sound(self, puzzle: Puzzle[Piles]) -> bool:
        return puzzle.position.stock.locked is not None and not puzzle.position.outcome()

    def spell(self, entry: str) -> str:
        return str(read_number(entry))


def stocks(level: int, rng: Random) -> Iterator[Stock]:
    """Endless piles, half of them in one of the patterns that chance would seldom give."""
    sizes = _SIZES_BY_LEVEL[level]
    while True:
        a, b, c = sorted(rng.sample(sizes, 3))
        a = rng.choice((a, a, 2 * b - c, 3 * b - 2 * c if level > 1 else a))
        if a in sizes:
            yield Stock(tuple(rng.sample((a, b, c), 3)), rng.choice(PILES))


def tell_line(record: Record[Piles]) -> str:
    """`Second adds 3 to pile 1, making 5, 6 and 8; then …`."""
    turns = [
        f"Second adds {before.offer} to pile {after.stock.locked}, "
        f"making {listed(after.stock.sizes)}"
        for before, after in zip(record.positions, record.positions[1:], strict=False)
        if before.offer
    ]
    return "; then ".join(turns)
