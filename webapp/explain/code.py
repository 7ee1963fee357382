"""The code panel: a contest solution, with a line lit and the values that it holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from solver.core.position import Player
from solver.teaching.listing import Listing

_MOST_ITEMS = 8


@dataclass(frozen=True)
class Code:
    python: tuple[Markup, ...]
    cpp: Markup
    lit: int | None
    values: dict[str, str]
    second_to_move: bool


@lru_cache(64)
def _highlighted(source: str, language: str) -> Markup:
    return Markup(highlight(source, get_lexer_by_name(language), HtmlFormatter(nowrap=True)))


@lru_cache(64)
def _lines(python: str) -> tuple[Markup, ...]:
    return tuple(_highlighted(python, "python").splitlines())


def _shown(value: object) -> str:
    if isinstance(value, list | set) and value:
        items = sorted(value) if isinstance(value, set) else value
        text = ", ".join(map(repr, items[:_MOST_ITEMS])) + ", …" * (len(items) > _MOST_ITEMS)
        return f"{{{text}}}" if isinstance(value, set) else f"[{text}]"
    return f"'{value}'" if isinstance(value, str) else repr(value)


def code_view(listing: Listing, line: str, values: Mapping[str, object]) -> Code:
    return Code(
        _lines(listing.python),
        _highlighted(listing.cpp, "cpp"),
        listing.line_number(line) if line else None,
        {name: _shown(value) for name, value in values.items()},
        listing.mover is Player.SECOND,
    )
