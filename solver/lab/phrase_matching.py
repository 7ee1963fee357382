"""Finds a vocabulary's phrases in typed words, or in code."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from solver.core import limits
from solver.core.formatting import listed
from solver.core.messages import Message, in_english, pgettext
from solver.lab.phrases import (
    NOT_BOTH,
    Phrase,
    PlacedPhrase,
    Steps,
    Vocabulary,
    code_of,
    is_whole,
    phrases_after,
    slot_after,
)
from solver.parsing.text import plain

# Japanese has no spaces, so each of its characters is a token.
_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d_\u3040-\u9fff]+|[^\s,._。]")
_ACCENT = re.compile("[\u0300-\u036f]")
_NUMBER = re.compile("0|[1-9][0-9]*")
_EITHER = re.compile(r"\((.+)\)!=\((.+)\)")
_HOLE = "#"
_BRACKETS = ("(", ")")

_Tokens = tuple[str, ...]


@dataclass(frozen=True)
class PhraseMatch:
    """The phrases that a text starts with, and whatever follows them."""

    steps: Steps
    rest: str = ""


def read_words(vocabulary: Vocabulary, text: str) -> PhraseMatch:
    """In the reader's language or English, whatever the case, accents, spacing and punctuation."""
    if len(text) > limits.RULE_CHARACTERS:
        return PhraseMatch((), text)
    own = _read(vocabulary, plain(text), _wordings, _articles())
    if not own.rest:
        return own
    with in_english():
        english = _read(vocabulary, plain(text), _wordings, _articles())
    return min(own, english, key=lambda reading: len(reading.rest))


def read_code(vocabulary: Vocabulary, code: str) -> Steps:
    """The phrases that make just this code, spaces aside; none if there are none."""
    if len(code) > limits.RULE_CHARACTERS:
        return ()
    steps = _read(vocabulary, code, _codes, _BRACKETS).steps
    if either := _EITHER.fullmatch(code.replace(") != (", ")!=(").strip()):
        sides = _read(vocabulary, " or ".join(either.groups()), _codes, _BRACKETS).steps
        if NOT_BOTH in phrases_after(vocabulary, sides):
            steps = (*sides, PlacedPhrase(NOT_BOTH))
    is_same = is_whole(steps) and "".join(code_of(steps).split()) == "".join(code.split())
    return steps if is_same else ()


def _articles() -> _Tokens:
    words = pgettext("words that a typed rule may leave out, with spaces between", "the")
    return tuple(map(_folded, words.split()))


def _wordings(phrase: Phrase) -> list[str]:
    """A name from the code will do as well: “n is odd”."""
    messages = (Message(each.id, {"number": _HOLE}) for each in (phrase.words, *phrase.also))
    return [*map(str, messages), *filter(str.isidentifier, [phrase.code])]


def _codes(phrase: Phrase) -> list[str]:
    return [code.format(_HOLE) for code in (phrase.code, phrase.code_for_several) if code]


def _read(
    vocabulary: Vocabulary,
    text: str,
    spellings: Callable[[Phrase], list[str]],
    ignored: _Tokens,
) -> PhraseMatch:
    """Breadth first, so of the readings that get furthest it finds one with the fewest phrases."""

    found = _cut(text, ignored)
    tokens = tuple(_folded(each[0]) for each in found)
    between = _tokens_of(listed(("", ""), "or"), ignored)
    reached: dict[tuple[int, str], Steps] = {}
    queue: deque[tuple[int, Steps]] = deque([(0, ())])
    while queue:
        at, steps = queue.popleft()
        if reached.setdefault((at, slot_after(steps)), steps) is not steps:
            continue
        for phrase in phrases_after(vocabulary, steps):
            for spelling in spellings(phrase):
                if match := _match(phrase, _tokens_of(spelling, ignored), tokens, at, between):
                    end, step = match
                    queue.append((end, (*steps, step)))
    (end, _slot), steps = max(reached.items(), key=lambda item: item[0][0])
    return PhraseMatch(steps, text[found[end].start() :] if end < len(tokens) else "")


def _cut(text: str, ignored: _Tokens) -> list[re.Match[str]]:
    return [found for found in _TOKEN.finditer(text) if _folded(found[0]) not in ignored]


def _folded(token: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", token.casefold()))


# It meets only the vocabularies' own spellings, which bounds the cache.
@cache
def _tokens_of(spelling: str, ignored: _Tokens) -> _Tokens:
    return tuple(_folded(found[0]) for found in _cut(spelling, ignored))


def _match(
    phrase: Phrase, spelling: _Tokens, tokens: _Tokens, at: int, between: _Tokens
) -> tuple[int, PlacedPhrase] | None:
    """The phrase and where it ends, if it stands here. Only the last phrase can lack its number."""
    numbers: list[int] = []
    for wanted in spelling:
        if wanted != _HOLE:
            if tokens[at : at + 1] != (wanted,):
                return None
            at += 1
            continue
        while not numbers or phrase.code_for_several:
            is_joined = bool(numbers) and tokens[at : at + len(between)] == between
            place = at + len(between) * is_joined
            if place == len(tokens) or not _NUMBER.fullmatch(tokens[place]):
                break
            numbers.append(int(tokens[place]))
            at = place + 1
    step = PlacedPhrase(phrase, tuple(numbers))
    return None if step.is_blank and at < len(tokens) else (at, step)
