"""Reads and writes the rows' sizes. A comma or a space may part sizes, or group their digits."""

import re

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.game import Start
from solver.core.messages import _, ngettext
from solver.core.options import Settings
from solver.games.sticks.rules import LONGEST_ROW, MOST_ROWS, Sticks, SticksRules
from solver.games.sticks.takes import read_takes
from solver.parsing.numbers import is_grouped, joined_powers, read_number
from solver.parsing.text import InputLine, read_lines

_MOST_CHARACTERS = 10_000
_SEPARATOR = re.compile(r"[,;]?\s+|;")
# No size is written as 050, so that must be a group of digits.
_GROUP_OF_DIGITS = re.compile(r"[, ]0[0-9]{2}\b")
_SPACED_NUMBER = re.compile(r"\b[1-9][0-9]{0,2}(?: 0[0-9]{2}\b)+")


def read(text: str, settings: Settings) -> Sticks:
    lines = read_lines(text, _MOST_CHARACTERS, ignored='"')
    by_line = list(map(_sizes, lines))
    sizes = [size for each in by_line for size in each]
    if not sizes:
        raise InputError(_("The input is empty."))
    if len(by_line) == 2 and by_line[0] == [len(by_line[1])]:
        raise lines[0].error(
            _("this may be a row, or the number of rows. Give only the rows, all on one line.")
        )
    if len(sizes) > MOST_ROWS:
        raise InputError(
            ngettext(
                "There is {n:,} row; the limit is {limit}.",
                "There are {n:,} rows; the limit is {limit}.",
                len(sizes),
                limit=MOST_ROWS,
            )
        )
    return Sticks(tuple(filter(None, sizes)), read_rules(settings))


def read_rules(settings: Settings) -> SticksRules:
    return SticksRules(read_takes(settings["take"]), settings["split"], settings["misere"])


def write(sticks: Sticks) -> Start:
    rules = sticks.rules
    settings = {"take": str(rules.takes), "split": rules.split, "misere": rules.misere}
    return Start(" ".join(map(str, sticks.rows)) or "0", settings)


def _sizes(line: InputLine) -> list[int]:
    text = joined_powers(line.text).strip("[](){} ")
    text = _SPACED_NUMBER.sub(lambda number: number[0].replace(" ", ""), text)
    words = [word for word in _SEPARATOR.split(text) if word]
    try:
        numbers = [number for word in words for number in _numbers(word, len(words) == 1)]
        return list(map(_size, numbers))
    except InputError as error:
        raise line.error(str(error)) from error


def _numbers(word: str, is_alone: bool) -> list[str]:
    if "," not in word or not is_grouped(word):
        return [part for part in word.split(",") if part]
    if is_alone and not _GROUP_OF_DIGITS.search(word):
        raise InputError(
            _(
                "{text} could be one row or several. Part the rows with spaces, and leave commas "
                "out of a number.",
                text=quoted(word),
            )
        )
    return [word]


def _size(text: str) -> int:
    if not 0 <= (size := read_number(text)) <= LONGEST_ROW:
        raise InputError(_("a row has from 0 to 10^18 sticks, not {text}.", text=quoted(text)))
    return size
