"""A class's results as CSV, for a spreadsheet that is set to the teacher's language."""

import csv
import io
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol
from flask import request

from solver.core import languages
from solver.core.messages import _
from webapp.classroom.results import Results
from webapp.shell import language

# A spreadsheet's own words, in English, Spanish, Portuguese, French, Italian, German and Dutch.
_TRUE = {"true", "verdadero", "verdadeiro", "vrai", "vero", "wahr", "waar"}
_FALSE = {"false", "falso", "faux", "falsch", "onwaar"}
_WORD_AND_NUMBER = re.compile(r"([^\W\d]+)[-/ .]*\d[-\d/ ,.:]*")
# As in R5.1.5 and 令和5年1月5日.
_DATE_IN_AN_ERA = re.compile(r"[mtshr]\d+[-./]\d+[-./]\d+|\w+年\d+月.*")
_SHORTEST_MONTH = 3


def as_csv(results: Results) -> bytes:
    """With a byte-order mark, without which Excel misreads all but ASCII."""
    text, locale = io.StringIO(), _readers_locale()
    # Where the comma is the decimal mark, Excel parts cells at semicolons.
    delimiter = ";" if get_decimal_symbol(locale) == "," else ","
    sheet = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    titles = (_as_text(column.title, locale) for column in results.columns)
    sheet.writerow([_("Name"), _("Right first time"), _("Marked answers"), *titles])
    for row in results.rows:
        labels = (result.label for result in row.results)
        sheet.writerow([_as_text(row.student.name, locale), *row.score, *labels])
    return text.getvalue().encode("utf-8-sig")


def _readers_locale() -> Locale:
    """The browser's, which knows the country, unless the teacher chose another language."""
    page = Locale.parse(language.chosen())
    with suppress(ValueError, UnknownLocaleError):
        browser = Locale.parse((request.accept_languages.best or "").replace("-", "_"))
        if page.language in (browser.language, languages.ENGLISH):
            return browser
    return page


def _as_text(cell: str, locale: Locale) -> str:
    """An apostrophe stops a formula from running, and “007” or “May 5” from becoming a value."""
    plain = unicodedata.normalize("NFKC", cell).casefold()
    is_value = plain in _TRUE | _FALSE or _is_date(plain, locale)
    return cell if cell[:1].isalpha() and not is_value else f"'{cell}"


def _is_date(text: str, locale: Locale) -> bool:
    if found := _WORD_AND_NUMBER.fullmatch(text):
        word = found[1]
        if len(word) >= _SHORTEST_MONTH and any(m.startswith(word) for m in _months(locale)):
            return True
    return bool(_DATE_IN_AN_ERA.fullmatch(text))


@lru_cache(16)
def _months(locale: Locale) -> set[str]:
    """Also in the app's own languages, since the spreadsheet's may not be the browser's."""
    return {
        name.casefold()
        for each in (locale, *map(Locale.parse, languages.codes()))
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for name in each.months[context][width].values()
    }
