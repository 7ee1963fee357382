"""The languages on offer: English, and each one that has a catalogue in `solver/locale/`."""

import json
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).parent.parent / "locale"
INDEX = "index.json"


def codes() -> tuple[str, ...]:
    """English comes first."""
    return tuple(_index()["names"])


def own_name(code: str) -> str:
    """“Español” for `es`."""
    return _index()["names"][code]


def codes_by_tag() -> dict[str, str]:
    """Each tag, in lower case, by which a browser may ask for a language on offer."""
    return _index()["tags"]


@cache
def translations(code: str) -> NullTranslations:
    return GNUTranslations(BytesIO(compiled(f"{code}.mo")))


@cache
def _index() -> dict[str, dict[str, str]]:
    return dict(json.loads(compiled(INDEX)))


def compiled(name: str) -> bytes:
    """A published copy has these files ready, so that no visitor has to download Babel."""
    if (FOLDER / name).is_file():
        return (FOLDER / name).read_bytes()
    from solver.core.compile_translations import compile_index, compile_messages, path_of

    if name == INDEX:
        return compile_index(FOLDER, ENGLISH)
    return compile_messages(path_of(FOLDER, name.removesuffix(".mo")))
