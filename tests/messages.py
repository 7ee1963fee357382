"""Finds a named message in what is shown, and reads its fields, however it is now worded.

    assert says(page, "best_move", move="↓ (2,1)")
    (claim,) = fields_in(step.text, "cell_moves_to_losing")

What is shown may be a response, a string, a `Message` or an exception. A field that is not given
matches anything. One that is given may be a value, a compiled pattern or another `message`.
So give a field where its message could otherwise match a longer one that begins in the same words.
"""

import html
import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from string import Formatter

import pytest

from solver.core import languages
from solver.core.errors import InputError
from tests import message_names

_INLINE_TAG = re.compile(r"</?(?:a|b|code|del|em|i|kbd|mark|span|strong|sub|sup|tspan)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_NUMBER = r"\d{1,3}(?:,\d{3})+|\d+"
_WITHIN_A_SENTENCE = r"(?:(?![.?!] ).)+?"


def text_of(shown):
    """Of a page, the text that is seen, with a line for each block."""
    if not hasattr(shown, "status_code"):
        return str(shown)
    return html.unescape(_TAG.sub("\n", _INLINE_TAG.sub("", " ".join(shown.text.split()))))


def text_and_attributes(page):
    """With what is only read aloud, or kept for a script."""
    return "\n".join([text_of(page), *map(html.unescape, re.findall('="([^"]*)"', page.text))])


@cache
def _parts(form):
    return list(Formatter().parse(html.unescape(_INLINE_TAG.sub("", form))))


def _given(value, spec):
    if isinstance(value, NamedMessage | re.Pattern):
        return (value.pattern if isinstance(value, NamedMessage) else value).pattern
    return f"“?{re.escape(format(value, spec if isinstance(value, int) else ''))}”?"


def _expression(form, given, *, captures):
    parts, pieces, seen = _parts(form), [], set()
    for number, (words, field, spec, _) in enumerate(parts, 1):
        pieces.append(r"\s+".join(map(re.escape, words.split(" "))))
        if field is not None:
            anything = _NUMBER if spec == "," else _WITHIN_A_SENTENCE
            if number == len(parts) and not spec:
                anything = ".+"
            group = f"P<{field}>" if captures and field not in seen else ":"
            pieces.append(f"(?{group}{_given(given[field], spec) if field in given else anything})")
            seen.add(field)
    # So that 1 is not found in 21, nor a word in a longer one.
    before = r"(?<!\w)(?<!\d,)" if re.match(r"[\w{]", form) else ""
    after = r"(?!\w|,\d)" if re.search(r"[\w}]$", form) else ""
    return before + "".join(pieces) + after


def _matches(form, given, text):
    # Far quicker than a pattern that begins with a field.
    if not all(word in text for words, *_ in _parts(form) for word in words.split()):
        return []
    return list(re.finditer(_expression(form, given, captures=True), text))


def _value(text):
    text = text.strip()
    return int(text.replace(",", "")) if re.fullmatch(_NUMBER, text) else text


class NamedMessage:
    """A name from `message_names.tsv`, and any fields that the message must have been given."""

    def __init__(self, name, fields, code=languages.ENGLISH):
        self.name, self.fields, self.code = name, fields, code

    def in_language(self, code):
        return NamedMessage(self.name, self.fields, code)

    def __repr__(self):
        return f"message({self.name!r}, **{self.fields!r})"

    @property
    def forms(self):
        forms = message_names.forms_of(self.name)
        known = {field for form in forms for _, field, _, _ in _parts(form)}
        if unknown := self.fields.keys() - known:
            raise LookupError(f"The message {self.name} has no field {unknown}: {forms[-1]!r}")
        is_english = self.code == languages.ENGLISH
        language = NullTranslations() if is_english else languages.translations(self.code)
        if not forms[1:]:
            return [language.gettext(*forms)]
        counts = [n] if isinstance(n := self.fields.get("n"), int) else [1, 2]
        return [language.ngettext(*forms, count) for count in counts]

    @property
    def pattern(self):
        """Fit for Playwright too."""
        each = (_expression(form, self.fields, captures=False) for form in self.forms)
        return re.compile("|".join(each))

    @property
    def text(self):
        """Its words, once every field is given."""
        return html.unescape(_INLINE_TAG.sub("", self.forms[-1])).format_map(self.fields)


def message(name, /, **fields):
    if isinstance(name, NamedMessage):
        return NamedMessage(name.name, name.fields | fields, name.code)
    return NamedMessage(name, fields)


def fields_in(shown, name, /, **fields):
    """The fields of each showing of a message, in order. Numbers are ints, and the rest is text."""
    wanted, text = message(name, **fields), text_of(shown)
    found = {
        match.end(): match for form in wanted.forms for match in _matches(form, wanted.fields, text)
    }
    singular = {"n": 1} if message_names.forms_of(wanted.name)[1:] else {}
    return [
        singular | {field: _value(value) for field, value in found[end].groupdict().items()}
        for end in sorted(found)
    ]


def says(shown, name, /, **fields):
    return bool(fields_in(shown, name, **fields))


def said_among(shown, *names):
    """Those of the messages that are shown."""
    return [name for name in names if says(shown, name)]


def winners_in(shown):
    """The players that any message, named or not, gives as its field `winner`."""
    text, given = text_of(shown), {"winner": re.compile("First|Second")}
    forms = message_names.forms_with("winner")
    return {match["winner"] for form in forms for match in _matches(form, given, text)}


@contextmanager
def refused(name, error=InputError, /, **fields):
    """Expects an error whose cause is this message."""
    with pytest.raises(error) as caught:
        yield caught
    assert says(caught.value, name, **fields), f"{caught.value} is not {message(name, **fields)}"
