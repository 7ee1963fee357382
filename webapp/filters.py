"""What templates can use beyond Jinja's own."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from solver import registry, words

_REMEMBERED_CALLS = 256
_REMEMBERED_CELLS = 8192
_LONG_NUMBER = re.compile(r"[0-9]{5,}")
_POWER = re.compile(r"10\^([0-9]+)")
_DELETED = re.compile(r"\[([^\]]+)\]")


def prose(text: str) -> Markup:
    """A sentence with its powers raised and its long numbers spaced, yet unchanged if copied."""

    def spaced(number: re.Match[str]) -> str:
        head = len(number[0]) % 3 or 3
        groups = re.findall("...", number[0][head:])
        tail = "".join(f'<span class="thousands">{group}</span>' for group in groups)
        return number[0][:head] + tail

    marked = _POWER.sub(r'10<span class="unseen">^</span><sup>\1</sup>', str(escape(text)))
    return Markup(_LONG_NUMBER.sub(spaced, marked))


def move_label(label: str) -> Markup:
    """A move's label, with any part in square brackets struck out."""
    return Markup(_DELETED.sub(r"<del>\1</del>", str(prose(label))))


def grouped(number: int) -> str:
    """A number for a picture, with narrow spaces between its thousands."""
    return f"{number:,}".replace(",", "\u202f") if number >= 10_000 else str(number)


def remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """Caches a macro that depends on its arguments alone. A dict reaches it as its items."""
    cached = lru_cache(_REMEMBERED_CALLS, typed=True)(macro)

    def call(*arguments: object, **named: object) -> str:
        frozen = [tuple(each.items()) if isinstance(each, dict) else each for each in arguments]
        return cached(*frozen, **named)

    return call


def repeated(macro: Callable[..., str], items: Iterable[tuple[object, ...]]) -> Markup:
    """A macro for each tuple of arguments. Boards repeat their cells, so those are remembered."""
    return Markup("".join([_rendered(macro, item) for item in items]))


@lru_cache(_REMEMBERED_CELLS)
def _rendered(macro: Callable[..., str], arguments: tuple[object, ...]) -> str:
    return macro(*arguments)


def install(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.undefined = StrictUndefined
    environment.filters.update(prose=prose, move_label=move_label, counted=words.count)
    environment.globals.update(GAME_NAMES=registry.NAMES, remembered=remembered, repeated=repeated)
    # Jinja's default chains the globals, and walks that chain at every import and include.
    environment.make_globals = lambda d: {**environment.globals, **(d or {})}  # type: ignore[method-assign]
