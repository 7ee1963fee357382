"""Reads and writes a string of letters, in any alphabet, with or without its length."""

import re
import unicodedata
from itertools import compress, count, islice
from operator import eq

from solver import limits, words
from solver.errors import InputError
from solver.game import Start
from solver.letters.rules import Letters, Word
from solver.options import Settings
from solver.text import Line, read_lines

_LENGTH = re.compile(r"([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:[ \t,;]+|$)")
# Copying from a PDF gives these in place of the letters that the reader sees.
_LIGATURE = re.compile("[ﬀ-ﬆ]")


def read(text: str, settings: Settings) -> Letters:
    lines = read_lines(text, limits.LETTERS_CHARACTERS)
    first, length = lines[0], None
    if match := _LENGTH.match(first.text):
        length = int(match[1].replace(",", ""))
        _check_length(first, length)
        rest = first.text[match.end() :]
        lines = [Line(first.number, rest), *lines[1:]] if rest else lines[1:]
    if not lines:
        raise first.error("the length is here, but the string itself is missing.")
    line, *extra = lines
    word = _read_word(line)
    if extra:
        raise extra[0].error(f"there must be just one string, and line {line.number} holds it.")
    if length not in (None, len(word)):
        found = words.count(len(word), "letter")
        raise first.error(f"the length says {length:,}, but the string has {found}.")
    if place := next(compress(count(1), map(eq, word, islice(word, 1, None))), None):
        raise line.error(
            f"positions {place} and {place + 1} are both “{word[place]}”, "
            "but neighbours must differ."
        )
    return Letters(word)


def write(letters: Letters) -> Start:
    return Start(f"{len(letters.word)}\n{''.join(letters.word)}")


def _check_length(line: Line, length: int) -> None:
    if length > limits.LETTERS:
        raise line.error(f"the string has {length:,} letters; the limit is {limits.LETTERS:,}.")


def _read_word(line: Line) -> Word:
    text = line.text
    if text.isascii() and text.isalpha():
        _check_length(line, len(text))
        return tuple(text.lower())
    text = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    # Checked first, because normalising a long run of accents takes quadratic time.
    accents = _accents_in(text)
    if accents and re.search(f"[{accents}]{{{limits.ACCENTS_PER_LETTER + 1}}}", text):
        raise _too_many_accents(line)
    if (composed := unicodedata.normalize("NFC", text)) != text:
        text, accents = composed, _accents_in(composed)
    _check_length(line, len(text) - sum(map(text.count, accents)))

    written = (m[0] for m in re.finditer(f".[{accents}]*", text)) if accents else iter(text)
    folded: dict[str, str] = {}
    word = []
    for place, letter in enumerate(written, 1):
        if letter not in folded:
            if not letter[0].isalpha():
                found = "a space" if letter[0].isspace() else words.quoted(letter)
                raise line.error(f"position {place} is {found}, which is not a letter.")
            folded[letter] = _fold(letter)
            if len(folded[letter]) > limits.ACCENTS_PER_LETTER + 1:
                raise _too_many_accents(line)
        word.append(folded[letter])
    return tuple(word)


def _accents_in(text: str) -> str:
    return "".join(mark for mark in set(text) if unicodedata.category(mark).startswith("M"))


def _fold(letter: str) -> str:
    """The letter without case. It stays one letter, though casefold would make ß into ss."""
    folded = letter.casefold()
    if any(map(str.isalpha, folded[1:])):
        folded = letter.lower()
    return unicodedata.normalize("NFC", folded)


def _too_many_accents(line: Line) -> InputError:
    return line.error(f"a letter has more than the limit of {limits.ACCENTS_PER_LETTER} accents.")
