"""The numbers of sticks that a move may take, and how they are written: 1-3, 1,3,4 or any."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from solver.core.errors import InputError
from solver.core.formatting import listed, quoted
from solver.core.messages import _, pgettext
from solver.parsing.text import plain

LARGEST_TAKE = 100
_MOST_CHARACTERS = 1_000
_SHORTEST_RANGE = 3
_RANGE_SIGN = re.compile(r"(?<=[0-9]) *(?:[-‐‑–—~〜ー]|\.\.\.?|to) *(?=[0-9])")
_SEPARATOR = re.compile(r"(?:[\s,;]|\bor\b|\band\b|または)+")
_ITEM = re.compile(r"([0-9]+)(?:-([0-9]+))?")


@dataclass(frozen=True)
class Takes:
    # In rising order. With none, any number may be taken.
    numbers: tuple[int, ...] = ()

    @property
    def is_any(self) -> bool:
        return not self.numbers

    @property
    def least(self) -> int:
        return self.numbers[0] if self.numbers else 1

    def __contains__(self, number: int) -> bool:
        return number in self.numbers if self.numbers else number >= 1

    def up_to(self, size: int) -> Sequence[int]:
        """Those that a row of this size allows."""
        if self.is_any:
            return range(1, size + 1)
        return self.numbers[: bisect_right(self.numbers, size)]

    def count_up_to(self, size: int) -> int:
        """For a row of any size. In a browser, `len` stops at 2³¹."""
        return size if self.is_any else bisect_right(self.numbers, size)

    def __str__(self) -> str:
        return ",".join("-".join(map(str, run)) for run in self._runs()) or "any"

    @property
    def label(self) -> str:
        """For a sentence: “1 to 3”, or “1, 3 or 4”."""
        if self.is_any:
            return pgettext("of sticks to take", "any number")
        return listed(
            (
                _("{least} to {most}", least=run[0], most=run[1]) if len(run) > 1 else run[0]
                for run in self._runs()
            ),
            "or",
        )

    def _runs(self) -> Iterator[tuple[int, ...]]:
        """Single numbers, and the two ends of each longer run."""
        for _offset, pairs in groupby(enumerate(self.numbers), lambda pair: pair[1] - pair[0]):
            run = [number for _index, number in pairs]
            if len(run) >= _SHORTEST_RANGE:
                yield run[0], run[-1]
            else:
                yield from zip(run)


ANY = Takes()


def read_takes(text: str) -> Takes:
    if len(text) > _MOST_CHARACTERS:
        raise InputError(
            _("The takes are longer than the limit of {most:,} characters.", most=_MOST_CHARACTERS)
        )
    written = plain(text).lower().strip().strip("\"'{}[]() ").removesuffix(".")
    if written in ("any", "any number", pgettext("number of sticks", "any").lower()):
        return ANY
    items = [item for item in _SEPARATOR.split(_RANGE_SIGN.sub("-", written)) if item]
    if not items:
        raise InputError(_("Say how many sticks may be taken, as in 1-3, 1,3,4 or any."))
    return Takes(tuple(sorted({number for item in items for number in _numbers(item)})))


def _numbers(item: str) -> range:
    if not (match := _ITEM.fullmatch(item)):
        raise InputError(
            _(
                "{text} is not a number or a range. Write the takes as in 1-3, 1,3,4 or any.",
                text=quoted(item),
            )
        )
    least, most = int(match[1]), int(match[2] or match[1])
    if least > most:
        raise InputError(
            _("The range {text} runs backwards; put the smaller number first.", text=quoted(item))
        )
    if least < 1 or most > LARGEST_TAKE:
        raise InputError(
            _(
                "{text} cannot be taken: a take is from 1 to {most}, or any.",
                text=quoted(item),
                most=LARGEST_TAKE,
            )
        )
    return range(least, most + 1)
