"""The code on a sheet of paper, from which its puzzles can be drawn again with nothing stored.

A code is one number in base 32. Its parts are how the set was drawn, the seed, and a checksum of
the puzzles, so a mistyped code is refused and never gives another sheet's key.
"""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.game import Game
from solver.core.messages import _, sentences
from solver.core.options import Option, Settings
from solver.games import catalogue
from solver.reading.text import plain
from solver.teaching.puzzle import FIRST_EDITION
from webapp.practice import sets
from webapp.practice.sets import Puzzles
from webapp.shell import limits, links
from webapp.shell.frame import loose_link
from webapp.shell.links import Fields

# Douglas Crockford's digits, which leave out the letters that look like numbers.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011", " -–ー_")
_MOST_DIGITS = 25
_CODE = re.compile(f"[{_DIGITS}]{{10,{_MOST_DIGITS}}}")
_CHECKSUMS, _SEEDS = 2**18, 2**16
# With room for more games, and more values of a setting, so that printed codes stay good.
_GAMES, _LEAST_VALUES = 8, 8
# The last place is for all the games in files. A checksum of its name then says which one.
_IN_A_FILE, _FILE_NAMES = _GAMES - 1, 2**10
# What a setting that is free text can hold in a code. The first sign ends it.
_SIGNS = " 0123456789,-abcdefghijklmnopqrstuvwxyz"


@dataclass(frozen=True)
class DrawnSet:
    game: Game[Any]
    recipe: Settings
    puzzles: Puzzles
    # Empty for a set whose link holds none.
    code: str

    @property
    def name(self) -> str:
        """By this a teacher can tell that a class had the same puzzles."""
        return self.code or sets.fingerprint(self.puzzles)

    def fields(self) -> dict[str, str]:
        fields = {"set": sets.write_set(self.puzzles)}
        fields |= links.write_settings(sets.recipe_options(self.game), self.recipe)
        return fields | {"code": self.code} if self.code else fields

    def short_link(self, page: str, fields: Fields) -> dict[str, str]:
        """For the share panel: a link that fits a QR code, however large the puzzles are."""
        link = loose_link(page, self.game.name, {"code": self.code, **fields})
        return {"short": link} if self.code else {}


def new_set(game: Game[Any], recipe: Settings, count: int) -> DrawnSet:
    return _drawn(game, recipe, count, Random().randrange(_SEEDS))


def find_set(typed: str) -> DrawnSet:
    code = plain(typed).strip().upper().removeprefix("SET").translate(_MISREAD)
    if re.fullmatch("[0-9A-F]{8}", code):
        raise InputError(
            _(
                "A code of eight characters, such as {code}, does not hold its puzzles. "
                "Open that sheet by its link.",
                code=quoted(typed),
            )
        )
    refusal = _("No sheet has the code {code}. Check it against the paper.", code=quoted(typed))
    if not _CODE.fullmatch(code):
        raise InputError(refusal)
    number = _number(code)
    place, games = _games_in(number)
    for game in games:
        if (found := _redrawn(game, number)) and _number(found.code) == number:
            return found
    in_a_file = _(
        "If the sheet is for a game in a file, that file must be here, "
        "with the same name and moves."
    )
    raise InputError(sentences(refusal, in_a_file if place == _IN_A_FILE else ""))


def code_of(puzzles: Puzzles, linked: str) -> str:
    """The code that a link gives if it is these puzzles'; otherwise nothing."""
    code = linked.translate(_MISREAD)
    if _CODE.fullmatch(code) and _number(code) % _CHECKSUMS == _checksum(puzzles):
        return _written(_number(code))
    return ""


def _drawn(
    game: Game[Any], recipe: Settings, count: int, seed: int, *, is_first_edition: bool = False
) -> DrawnSet:
    options = sets.recipe_options(game)
    puzzles = sets.draw_set(game, {**recipe, FIRST_EDITION: is_first_edition}, count, Random(seed))
    number = 0
    is_listed = all(_has_digits(option, recipe[option.name]) for option in options)
    if not is_listed:
        return DrawnSet(game, recipe, puzzles, "")
    for option in reversed(options):
        number = _with_setting(number, option, recipe[option.name])
    number = number * limits.PUZZLES_PER_SET + count - 1
    if game.name in catalogue.FILES:
        number = (number * _FILE_NAMES + _name_checksum(game.name)) * _GAMES + _IN_A_FILE
    else:
        number = number * _GAMES + list(catalogue.MODULES).index(game.name)
    number = (number * _SEEDS + seed) * _CHECKSUMS + _checksum(puzzles)
    is_short = number < len(_DIGITS) ** _MOST_DIGITS
    return DrawnSet(game, recipe, puzzles, _written(number) if is_short else "")


def _games_in(number: int) -> tuple[int, list[Game[Any]]]:
    """A code's place for a game, and the games here that it can stand for."""
    number, place = divmod(number // _CHECKSUMS // _SEEDS, _GAMES)
    names = list(catalogue.MODULES)[place : place + 1]
    if place == _IN_A_FILE:
        names = [name for name in catalogue.FILES if _name_checksum(name) == number % _FILE_NAMES]
    return place, list(map(catalogue.game, names))


# A whole class scans one code at once.
@lru_cache(16)
def _redrawn(game: Game[Any], number: int) -> DrawnSet | None:
    number, checksum = divmod(number, _CHECKSUMS)
    number, seed = divmod(number, _SEEDS)
    number //= _GAMES * (_FILE_NAMES if game.name in catalogue.FILES else 1)
    number, extra_puzzles = divmod(number, limits.PUZZLES_PER_SET)
    recipe = {}
    for option in sets.recipe_options(game):
        try:
            number, recipe[option.name] = _without_setting(number, option)
        except (IndexError, InputError):
            return None
    drawn = _drawn(game, recipe, extra_puzzles + 1, seed)
    if _checksum(drawn.puzzles) == checksum:
        return drawn
    return _drawn(game, recipe, extra_puzzles + 1, seed, is_first_edition=True)


def _has_digits(option: Option, value: Any) -> bool:
    return set(value) <= set(_SIGNS[1:]) if option.spell else value in _values(option)


def _with_setting(number: int, option: Option, value: Any) -> int:
    if not option.spell:
        return number * _radix(option) + _values(option).index(value)
    for sign in _SIGNS[0] + ("" if value == option.default else value):
        number = number * len(_SIGNS) + _SIGNS.index(sign)
    return number


def _without_setting(number: int, option: Option) -> tuple[int, object]:
    if not option.spell:
        number, index = divmod(number, _radix(option))
        return number, _values(option)[index]
    text = ""
    while True:
        number, index = divmod(number, len(_SIGNS))
        if not index:
            return number, option.check(text or None)
        text = _SIGNS[index] + text


def _name_checksum(name: str) -> int:
    return zlib.crc32(name.encode()) % _FILE_NAMES


def _values(option: Option) -> Sequence[object]:
    """The default is first, so that the usual settings add no digits."""
    return list(dict.fromkeys((option.default, *(option.allowed or (not option.default,)))))


def _radix(option: Option) -> int:
    return max(len(_values(option)), _LEAST_VALUES)


def _checksum(puzzles: Puzzles) -> int:
    return zlib.crc32(sets.as_json(puzzles).encode()) % _CHECKSUMS


def _written(number: int) -> str:
    digits = ""
    while number or len(digits) < 10:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return "-".join(re.findall(r".{5,9}?(?=(?:.{5})*$)", digits))


def _number(code: str) -> int:
    digits = reversed(code.replace("-", ""))
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits))
