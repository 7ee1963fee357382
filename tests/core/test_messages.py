"""Every message can be extracted and filled in, however seldom it is shown."""

import ast
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from jinja2 import Environment, nodes

from solver.core import languages
from solver.core.messages import N_, ngettext, speaking
from solver.core.position import Player
from tests import catalogues, pseudo
from tests.messages import message
from tests.servers import ROOT

# Where each function's messages stand among its arguments.
MESSAGES = {"_": slice(1), "N_": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}


def calls():
    """Each call's place, function, literal arguments (None for any other) and fields."""
    for path in (*ROOT.glob("solver/**/*.py"), *ROOT.glob("webapp/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MESSAGES:
                texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in node.args]
                yield f"{path}:{node.lineno}", node.func.id, texts, {k.arg for k in node.keywords}
    for path in ROOT.glob("templates/**/*.html"):
        for node in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            if getattr(node.node, "name", "") in MESSAGES:
                texts = [arg.value if isinstance(arg, nodes.Const) else None for arg in node.args]
                yield f"{path}:{node.lineno}", node.node.name, texts, {k.key for k in node.kwargs}


def fields_in(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def test_every_message_is_extracted_and_is_given_exactly_its_named_fields():
    extracted = {catalogues.forms(each.id)[0] for each in catalogues.template()}
    checked = 0
    for place, function, texts, given in calls():
        messages = texts[MESSAGES[function]]
        assert messages[0] in extracted, place
        needed = set().union(*map(fields_in, messages))
        assert all(name.isidentifier() for name in needed), place
        # None stands for **fields, which only running the code can check.
        if None not in given:
            assert needed - ({"n"} if function == "ngettext" else set()) == given, place
        checked += 1
    assert checked > 500


def test_a_kept_message_follows_the_language_and_a_player_is_shown_by_label():
    kept = N_(*message("game_won").forms, winner=Player.SECOND)
    english = message("game_won", winner="Second").text
    with speaking(pseudo.translations()):
        assert str(kept) == pseudo.disguised(english)
    assert str(kept) == english


@pytest.mark.parametrize("n", [1, 1200])
def test_a_plural_is_translated_in_the_form_that_suits_its_number(n):
    with speaking(pseudo.translations()):
        translated = ngettext(*message("earlier_moves").forms, n)
    assert translated == pseudo.disguised(message("earlier_moves", n=n).text)


@pytest.mark.parametrize(("code", "forms"), [("ja", ("",)), ("es", ("{n} palito", ""))])
def test_a_plural_that_is_not_wholly_translated_has_both_english_forms(
    tmp_path, monkeypatch, code, forms
):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "PRECOMPILED", {})
    catalogue, english = Catalog(code, fuzzy=False), ("{n} stick", "{n} sticks")
    catalogue.add(english, forms)
    catalogues.write(catalogue, code)
    with speaking(languages.translations.__wrapped__(code)):
        assert [ngettext(*english, n) for n in (1, 2)] == ["1 stick", "2 sticks"]
