"""What the judge can truthfully tell the author of a program that failed."""

from collections.abc import Iterator

from solver.core.record import Quality, Record
from solver.games.piles import GAME
from solver.games.piles.rules import MOST_TURNS, Piles
from solver.judge.report import count

ON_PLAYING_SECOND = "First can force a win from every start, so a program must choose First."
_LARGEST_INT32 = 2**31 - 1


def describe(piles: Piles) -> str:
    sizes = f"piles {' '.join(map(str, piles.state.sizes))}"
    return f"{sizes}, pile {piles.state.locked} locked" if piles.state.locked else sizes


def on_running_out(record: Record[Piles]) -> Iterator[str]:
    yield f"After {MOST_TURNS:,} turns no two piles were equal, so Second has won."
    yield from _first_slip(record)


def on_leaving(record: Record[Piles]) -> Iterator[str]:
    if record.moves and record.position.offer is None:
        yield "The game was not over: it goes on until the judge says 0 or -1."
        yield from _first_slip(record)


def on_illegal_move(piles: Piles, word: str) -> Iterator[str]:
    if piles.offer is None and word.startswith("-") and 2 * piles.state.abc[2] > _LARGEST_INT32:
        yield "Sums of these piles can overflow a 32-bit integer; use 64 bits (long long in C++)."


def _first_slip(record: Record[Piles]) -> Iterator[str]:
    """The first offer that was not among the best, judged only where the winner is known."""
    for number in range(1, len(record.moves) + 1, 2):
        entry, moves_left = record.entry(number), record.moves_left(number - 1)
        if entry.quality is Quality.BEST:
            continue
        if moves_left is None:
            return
        if entry.quality is None:
            cost = "lets the piles grow so large that who wins is not known"
        elif entry.quality is Quality.BLUNDER:
            cost = "gives the win away"
        else:
            cost = "lets Second last longer"
        yield (
            f"Look at turn {number // 2 + 1}, with {describe(entry.before)}. Offering "
            f"{GAME.best_move(entry.before)} wins within {count(moves_left // 2, 'turn')}; "
            f"the program's {entry.move} {cost}."
        )
        return
