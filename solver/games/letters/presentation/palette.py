"""Which look each letter has. It is fixed by a game's first string, and so never changes."""

from collections.abc import Mapping
from itertools import count

from solver.games.letters.rules import Word

# A number from 0 for each letter.
Palette = Mapping[str, int]

_FAMILIAR = {letter: number for number, letter in enumerate("abcdef")}


def palette_of(word: Word) -> Palette:
    """The letters a to f look the same in every game; others take the numbers that are left."""
    letters = dict.fromkeys(word)
    familiar = {letter: _FAMILIAR[letter] for letter in letters if letter in _FAMILIAR}
    taken = set(familiar.values())
    spare = (number for number in count() if number not in taken)
    return {letter: familiar[letter] if letter in familiar else next(spare) for letter in letters}
