"""Compiles the translators' catalogues, with Babel, into the files that `languages.py` reads."""

import json
from io import BytesIO
from operator import itemgetter
from pathlib import Path

from babel import Locale
from babel.core import get_global, parse_locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def path_of(folder: Path, code: str) -> Path:
    return folder / code / "LC_MESSAGES" / "messages.po"


def compile_index(folder: Path, first: str) -> bytes:
    """Each language's own name, and the tags that ask for it.

    `zh_Hant_TW` also answers to `zh-tw`, `zh-hant` and `zh-hk`, but not to `zh`, which stands for
    the other script. A catalogue's own name for itself goes before another's claim to that tag.
    """
    found = sorted(path.name for path in folder.glob("*") if path_of(folder, path.name).is_file())
    codes = [first, *found]
    ranked = [(rank, tag, code) for code in codes for rank, tag in enumerate(_tags_of(code))]
    tags = {tag: code for _rank, tag, code in sorted(ranked, key=itemgetter(0), reverse=True)}
    return json.dumps({"names": {code: _own_name(code) for code in codes}, "tags": tags}).encode()


def _own_name(code: str) -> str:
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def _tags_of(code: str) -> tuple[str, ...]:
    """The closest first."""
    names = [code]
    if "_" in code:
        usual = get_global("likely_subtags")
        language, territory, script, *_rest = parse_locale(code)
        script = script or usual.get(f"{language}_{territory}", usual[language]).split("_")[1]
        written = f"{language}_{script}"
        names += [f"{language}_{territory}"] if territory else []
        alike = (name for name, whole in usual.items() if whole.startswith(f"{written}_"))
        names += [written, *(name for name in alike if name.partition("_")[0] == language)]
    return tuple(name.lower().replace("_", "-") for name in names)


def compile_messages(path: Path) -> bytes:
    """A missing or fuzzy message stays in English."""
    compiled = BytesIO()
    with path.open("rb") as source:
        catalogue = read_po(source, abort_invalid=True)
    # Babel would fill a missing plural with as many English forms as the language has: perhaps one.
    for message in list(catalogue):
        if message.pluralizable and not all(message.string or [""]):
            catalogue.delete(message.id, message.context)
    write_mo(compiled, catalogue)
    return compiled.getvalue()
