"""Takes the place of `solver/core/languages.py` in a published copy.

Publishing has done all that needs Babel, so no visitor downloads it, or waits for it.
"""

import json
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
_FOLDER = Path(__file__).parent.parent / "locale"


@cache
def _names() -> dict[str, str]:
    return dict(json.loads((_FOLDER / "names.json").read_bytes()))


def codes() -> tuple[str, ...]:
    return tuple(_names())


def own_name(code: str) -> str:
    return _names()[code]


@cache
def codes_by_tag() -> dict[str, str]:
    return dict(json.loads((_FOLDER / "tags.json").read_bytes()))


@cache
def translations(code: str) -> NullTranslations:
    with (_FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
