"""Whole games: the leftmost one, the shortest and the longest, and the graph of them all."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from solver.core.position import Player
from solver.games.letters.figures import GraphFigure, Playout
from solver.games.letters.rules import Word, deletable, without
from solver.games.letters.strategy import ends_equal

SEARCHABLE_LETTERS = 12
_GRAPH_WIDTH = 6
_GRAPH_LETTERS = 8


def leftmost_game(word: Word, most_moves: int) -> tuple[list[int], Word]:
    """The first moves, and the ending, when the leftmost letter that can go always goes."""
    moves: list[int] = []
    kept: list[str] = []
    for letter in word:
        while len(kept) >= 2 and kept[-2] != letter:
            if len(moves) < most_moves:
                moves.append(len(kept))
            kept.pop()
        kept.append(letter)
    return moves, tuple(kept)


def extreme_endings(word: Word) -> tuple[Word, Word]:
    """The stuck strings that end a shortest game and a longest one.

    While a string has three different letters, some deletion keeps three, down to length 3. So any
    stretch that holds a third letter can be cleared away. A shortest game therefore keeps the
    longest alternation of the ends with one other letter, and a longest game keeps only its start.
    """
    if not any(deletable(word)):
        return word, word
    first = word[0]
    partner = _commonest_partner(word) if ends_equal(word) else word[-1]
    longest = tuple(x for x, _ in groupby(x for x in word if x in (first, partner)))
    return longest, longest[: 3 if ends_equal(word) else 2]


def _commonest_partner(word: Word) -> str:
    """The letter found in the most stretches between two occurrences of the first letter."""
    stretches: Counter[str] = Counter()
    seen: set[str] = set()
    for letter in word:
        if letter == word[0]:
            seen.clear()
        elif letter not in seen:
            seen.add(letter)
            stretches[letter] += 1
    return stretches.most_common(1)[0][0]


def moves_between(word: Word, ending: Word) -> list[int]:
    """Deletions that turn a short string into one that it can reach."""
    routes: dict[Word, list[int]] = {word: []}
    for _ in range(len(word) - len(ending)):
        routes = {
            without(found, place): [*moves, place]
            for found, moves in routes.items()
            for place in deletable(found)
        }
    return routes[ending]


def playout(word: Word, moves: Sequence[int], winner: Player) -> Playout:
    rows: list[tuple[Word, int | None]] = []
    for place in moves:
        rows.append((word, place))
        word = without(word, place)
    return Playout((*rows, (word, None)), winner)


def playout_to(word: Word, ending: Word, mover: Player) -> Playout:
    """A game that ends on a given string: every move if it is short, else its two ends."""
    moves = len(word) - len(ending)
    winner = mover if moves % 2 else mover.other
    if len(word) <= SEARCHABLE_LETTERS or not moves:
        return playout(word, moves_between(word, ending), winner)
    return Playout(((word, None), (ending, None)), winner, skipped=moves)


def graph(word: Word) -> GraphFigure | None:
    """None where the graph is too large to read."""
    if len(word) > _GRAPH_LETTERS:
        return None
    layers: list[tuple[Word, ...]] = [(word,)]
    moves: set[tuple[Word, Word]] = set()
    while found := [(w, without(w, place)) for w in layers[-1] for place in deletable(w)]:
        moves.update(found)
        layers.append(tuple(dict.fromkeys(after for _, after in found)))
    if max(map(len, layers)) > _GRAPH_WIDTH:
        return None
    return GraphFigure(tuple(layers), frozenset(moves))
