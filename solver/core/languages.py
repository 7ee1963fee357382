"""The languages on offer: English, and each one that has a catalogue in `solver/locale/`."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from operator import itemgetter
from pathlib import Path

ENGLISH = "en"
_FOLDER = Path(__file__).parent.parent / "locale"


def catalogue_of(code: str) -> Path:
    return _FOLDER / code / "LC_MESSAGES" / "messages.po"


@cache
def codes() -> tuple[str, ...]:
    """English comes first."""
    folders = sorted(path.name for path in _FOLDER.glob("*"))
    return (ENGLISH, *(code for code in folders if catalogue_of(code).is_file()))


@cache
def own_name(code: str) -> str:
    """“Español” for `es`."""
    # Babel is imported late, since no command but those that make pages needs it.
    from babel import Locale

    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def codes_by_tag() -> dict[str, str]:
    """Each tag, in lower case, by which a browser may ask for a language on offer.

    `zh_Hant_TW` also answers to `zh-tw`, `zh-hant` and `zh-hk`, but not to `zh`, which stands for
    the other script. A catalogue's own name for itself goes before another's claim to that tag.
    """
    ranked = [(rank, tag, code) for code in codes() for rank, tag in enumerate(_tags_of(code))]
    return {tag: code for _rank, tag, code in sorted(ranked, key=itemgetter(0), reverse=True)}


@cache
def _tags_of(code: str) -> tuple[str, ...]:
    """The closest first."""
    names = [code]
    if "_" in code:
        from babel.core import get_global, parse_locale

        usual = get_global("likely_subtags")
        language, territory, script, *_rest = parse_locale(code)
        script = script or usual.get(f"{language}_{territory}", usual[language]).split("_")[1]
        written = f"{language}_{script}"
        names += [f"{language}_{territory}"] if territory else []
        alike = (name for name, whole in usual.items() if whole.startswith(f"{written}_"))
        names += [written, *(name for name in alike if name.partition("_")[0] == language)]
    return tuple(name.lower().replace("_", "-") for name in names)


@cache
def translations(code: str) -> NullTranslations:
    """Compiled in memory when first asked for."""
    return GNUTranslations(BytesIO(compile_catalogue(code)))


def compile_catalogue(code: str) -> bytes:
    """A missing or fuzzy message stays in English."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with catalogue_of(code).open("rb") as source:
        catalogue = read_po(source, abort_invalid=True)
    # Babel would fill a missing plural with as many English forms as the language has: perhaps one.
    for message in list(catalogue):
        if message.pluralizable and not all(message.string or [""]):
            catalogue.delete(message.id, message.context)
    write_mo(compiled, catalogue)
    return compiled.getvalue()
