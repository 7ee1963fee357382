"""Reads and writes a string of letters, in any alphabet, with or without its length."""

import re
import unicodedata
from itertools import compress, count, islice
from operator import eq

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.game import Start
from solver.core.messages import _, ngettext
from solver.core.options import Settings
from solver.games.letters.rules import MOST_LETTERS, Letters, Word
from solver.parsing.text import InputLine, read_lines

# With generous room for separators and blank space.
_MOST_CHARACTERS = 6_000_000
# On one letter.
_MOST_ACCENTS = 4
_LENGTH = re.compile(r"([0-9]{1,3}(?:[,_][0-9]{3}){1,2}|[0-9]{1,9})(?:[ \t,;]++|$)")
# Copying from a PDF gives these in place of the letters that the reader sees.
_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆ"
# A Mac may save a Korean syllable as its parts, which are the only letters that compose.
_SYLLABLE_PART = re.compile("[\u1161-\u11c2]")
# An accent is among the characters that \W matches. A class that listed the accents would be
# exact, but tried one entry at a time.
_LETTER = re.compile(rf".\W{{0,{_MOST_ACCENTS + 1}}}+")
_LONG_RUN_OF_SIGNS = re.compile(rf"\W{{{_MOST_ACCENTS + 1}}}")
_BATCH = re.compile(rf".{{0,20000}}{_LETTER.pattern}")
_REMEMBERED_LETTERS = 150_000


class _BadLetterError(Exception):
    """A letter has too many accents, unless it holds a stranger: no letter and no accent."""

    def __init__(self, written: str, stranger: str = "") -> None:
        self.written, self.stranger = written, stranger


class _Spellings(dict[str, str]):
    """The standard form of each written letter. Repeats cost no work and share its memory."""

    def __missing__(self, written: str) -> str:
        if not written[0].isalpha():
            raise _BadLetterError(written, written[0])
        for sign in written[1:]:
            if unicodedata.category(sign)[0] != "M":
                raise _BadLetterError(written, sign)
        letter = _fold(written)
        if max(len(written), len(letter)) > _MOST_ACCENTS + 1:
            raise _BadLetterError(written)
        if len(self) < _REMEMBERED_LETTERS:
            self[written] = letter
        return letter


def read(text: str, settings: Settings) -> Letters:
    lines = read_lines(text, _MOST_CHARACTERS)
    first, length = lines[0], None
    if match := _LENGTH.match(first.text):
        length = int(match[1].replace(",", ""))
        _check_length(first, length)
        rest = first.after(match.end())
        lines = [rest, *lines[1:]] if rest.text else lines[1:]
    if not lines:
        raise first.error(_("the length is here, but the string itself is missing."))
    line, *following = lines
    word = _read_word(line, length)
    if following:
        raise _surplus(following[0], line)
    if length not in (None, len(word)):
        raise first.error(
            ngettext(
                "the length says {length:,}, but the string has {n:,} letter.",
                "the length says {length:,}, but the string has {n:,} letters.",
                len(word),
                length=length,
            )
        )
    if place := next(compress(count(1), map(eq, word, islice(word, 1, None))), None):
        raise line.error(
            _(
                "positions {left} and {right} are both “{letter}”, but neighbours must differ.",
                left=place,
                right=place + 1,
                letter=word[place],
            )
        )
    return Letters(word)


def write(letters: Letters) -> Start:
    return Start(f"{len(letters.word)}\n{''.join(letters.word)}")


def _check_length(line: InputLine, length: int) -> None:
    if length > MOST_LETTERS:
        raise line.error(
            ngettext(
                "the string has {n:,} letter; the limit is {limit:,}.",
                "the string has {n:,} letters; the limit is {limit:,}.",
                length,
                limit=MOST_LETTERS,
            )
        )


def _read_word(line: InputLine, length: int | None) -> Word:
    if line.text.isascii() and line.text.isalpha():
        _check_length(line, len(line.text))
        return tuple(line.text.lower())
    text, spellings = _with_whole_letters(line.text), _Spellings()
    word: list[str] = []
    # In batches, because a million separate letters would take 80 MB before they were shared.
    for batch in _BATCH.finditer(text):
        written = list(batch[0]) if batch[0].isalpha() else _LETTER.findall(batch[0])
        try:
            word += list(map(spellings.__getitem__, written))
        except _BadLetterError as error:
            letters = len(word) + written.index(error.written) + error.written[0].isalpha()
            raise _refusal(line, error.stranger, letters, length) from None
        if len(word) > MOST_LETTERS:
            raise line.error(
                ngettext(
                    "the string is too long; the limit is {n:,} letter.",
                    "the string is too long; the limit is {n:,} letters.",
                    MOST_LETTERS,
                )
            )
    return tuple(word)


def _with_whole_letters(text: str) -> str:
    for ligature in _LIGATURES:
        text = text.replace(ligature, unicodedata.normalize("NFKC", ligature))
    # A long run will be refused anyway, and normalising one takes quadratic time.
    if _SYLLABLE_PART.search(text) and not _LONG_RUN_OF_SIGNS.search(text):
        return unicodedata.normalize("NFC", text)
    return text


def _fold(letter: str) -> str:
    """The letter without case. It stays one letter, though casefold would make ß into ss."""
    folded = letter.casefold()
    if any(map(str.isalpha, folded[1:])):
        folded = letter.lower()
    return unicodedata.normalize("NFC", folded)


def _refusal(line: InputLine, stranger: str, letters_before: int, length: int | None) -> InputError:
    if not stranger:
        return line.error(
            ngettext(
                "a letter has more than the limit of {n} accent.",
                "a letter has more than the limit of {n} accents.",
                _MOST_ACCENTS,
            )
        )
    if stranger.isspace() and letters_before == length:
        following = InputLine(line.number, line.text.partition(stranger)[2].lstrip())
        return _surplus(following, line)
    place = letters_before + 1
    if stranger.isspace():
        return line.error(_("position {place} is a space, which is not a letter.", place=place))
    return line.error(
        _(
            "position {place} is {character}, which is not a letter.",
            place=place,
            character=quoted(stranger),
        )
    )


def _surplus(following: InputLine, last: InputLine) -> InputError:
    """The refusal of text, such as a sample's answer, after the whole string."""
    return following.error(
        _(
            "the string ended on line {last}, and other text follows: {text}. "
            "Give only the string.",
            last=last.number,
            text=quoted(following.text),
        )
    )
