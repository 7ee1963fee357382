"""Each catalogue has every message of the source, with the same fields and markup, and no other."""

import pytest
from babel.messages.catalog import Catalog

from solver.core import languages
from tests import catalogues
from tests.messages import message

ONE_OR_MANY = ("{n:,} move for {who}", "{n:,} moves for {who}")
LINKED = 'See <a href="{link}">the <b>key</b></a>, or run <code>check</code>.'


def faults(english, translated, code="en", **details):
    """The code gives the number of plural forms."""
    source, catalogue = Catalog(), Catalog(code)
    source.add(english)
    catalogue.add(details.pop("id", english), translated, **details)
    return [fault for fault, _ in catalogues.faults(catalogue, source)]


@pytest.mark.parametrize("code", languages.codes()[1:])
def test_a_catalogue_is_whole(code):
    found = list(catalogues.faults(catalogues.read(code), catalogues.template()))
    assert found == [], "Run scripts/translations, and mend what it lists."


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{who} wins.", "Gana {who}.", None),
        ("{who} wins.", "", "missing"),
        ("{who} wins.", "Gana.", "fields differ"),
        ("{who} wins.", "Gana {quien}.", "fields differ"),
        ("{who} wins.", "Gana {who}}.", "fields differ"),
        ("{who} wins.", "Gana {who} en {n}.", "fields differ"),
        ("{most:,} at most", "{most} como máximo", "fields differ"),
        (ONE_OR_MANY, ("Una jugada de {who}", "{n:,} jugadas de {who}"), None),
        (ONE_OR_MANY, ("Una jugada de {who}", "Jugadas de {who}"), "fields differ"),
        (ONE_OR_MANY, ("Una jugada", "{n:,} jugadas de {who}"), "fields differ"),
        (ONE_OR_MANY, ("Una jugada de {who}", ""), "missing"),
        (LINKED, 'Usa <code>check</code>, o mira <a href="{link}">la <b>clave</b></a>.', None),
        (LINKED, 'Usa <code>mira</code> o <a href="{link}">la <b>clave</b></a>', "markup differs"),
        (LINKED, 'Usa <code>check</code> o <a href="{link}"><b>clave</a></b>', "markup differs"),
        ("Fewer", "< 5", "markup differs"),
    ],
)
def test_the_check_finds_each_fault(english, translated, fault):
    assert faults(english, translated) == [fault] * bool(fault)


def test_the_check_finds_fuzzy_and_stale_messages_and_allows_one_plural_form():
    assert faults("Hint", "Pista", flags=["fuzzy"]) == ["fuzzy"]
    assert faults("Hint", "Pista", id="A hint") == ["missing", "stale"]
    assert faults("Hint", "Pista", context="button") == ["missing", "stale"]
    assert faults(ONE_OR_MANY, ("{who}は{n:,}手",), "ja") == []


def test_a_language_is_added_by_one_file(monkeypatch, tmp_path):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "PRECOMPILED", {})
    monkeypatch.setattr(languages, "_index", languages._index.__wrapped__)
    catalogues.update("pt_BR")
    catalogue = catalogues.read("pt_BR")
    assert {fault for fault, _ in catalogues.faults(catalogue, catalogues.template())} == {
        "missing"
    }
    done, left = message("you_win").text, message("you_lose").text
    catalogue[done].string = "Ganhou!"
    catalogues.write(catalogue, "pt_BR")
    assert languages.codes() == ("en", "pt_BR")
    translations = languages.translations.__wrapped__("pt_BR")
    assert [*map(translations.gettext, (done, left))] == ["Ganhou!", left]
    assert languages.own_name("pt_BR") == "Português (Brasil)"
