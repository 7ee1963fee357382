"""Strings up to a renaming of their letters.

The game only ever asks whether two letters are equal, so `xyx` plays like `aba`. A string's
*pattern* is its spelling with a, b, c… in order of first appearance.
"""

from string import ascii_lowercase

from solver.games.letters.rules import Word


def pattern(word: Word) -> Word:
    spelling = dict(zip(dict.fromkeys(word), ascii_lowercase, strict=False))
    return tuple(map(spelling.__getitem__, word))


def patterns(length: int) -> list[Word]:
    if length == 1:
        return [("a",)]
    return [
        (*word, letter)
        for word in patterns(length - 1)
        for letter in ascii_lowercase[: len(set(word)) + 1]
        if letter != word[-1]
    ]
