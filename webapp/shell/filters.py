"""What templates can use beyond Jinja's own."""

import re

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from solver.core import words
from solver.games import catalogue
from webapp.shell import assets, limits

_LONG_NUMBER = re.compile(r"[0-9]{5,}")
_POWER = re.compile(r"10\^([0-9]+)")
_QUOTED = re.compile("“([^“”]*)”")
_DELETED = re.compile(r"\[([^\]]+)\]")


def prose(text: str) -> Markup:
    """A sentence that is unchanged if copied, with its powers raised, its long numbers spaced,
    and what it quotes kept from a browser's translation."""

    def spaced(number: re.Match[str]) -> str:
        head = len(number[0]) % 3 or 3
        groups = re.findall("...", number[0][head:])
        tail = "".join(f'<span class="thousands">{group}</span>' for group in groups)
        return number[0][:head] + tail

    marked = _POWER.sub(r'10<span class="unseen">^</span><sup>\1</sup>', str(escape(text)))
    return Markup(
        _QUOTED.sub(r'“<span translate="no">\1</span>”', _LONG_NUMBER.sub(spaced, marked))
    )


def move_label(label: str) -> Markup:
    """A move's label, with any part in square brackets struck out."""
    return Markup(_DELETED.sub(r"<del>\1</del>", str(prose(label))))


def grouped(number: int) -> str:
    """A number for a picture, with narrow spaces between its thousands."""
    return f"{number:,}".replace(",", "\u202f") if number >= 10_000 else str(number)


def install(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.undefined = StrictUndefined
    environment.filters.update(prose=prose, move_label=move_label, counted=words.count)
    environment.globals.update(
        GAME_NAMES=catalogue.NAMES,
        STYLESHEETS=assets.stylesheets(),
        REQUEST_BYTES=limits.REQUEST_BYTES,
    )
