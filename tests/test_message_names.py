"""How tests find a message: `tests/messages.py` and its table of names."""

import re
from types import SimpleNamespace

import pytest

from solver.core.errors import InputError
from tests import message_names
from tests.messages import fields_in, message, refused, says, winners_in

SOURCE = """
def verdict():
    _("{winner} wins from {cell}.")
    ngettext("One move is left.", "{n:,} moves are left.", n)
def refusal():
    _("Line {number}: {cause}")
"""
NAMES = {"wins": "wins from", "left": "One move", "line": "Line"}


@pytest.fixture
def rewrite(tmp_path, monkeypatch):
    """Stands `SOURCE` in for the project, with its messages named. Gives a way to change it."""

    def forget():
        for each in ("entries_in", "all_entries", "table", "forms_of", "forms_with"):
            getattr(message_names, each).cache_clear()

    def rewrite(**files):
        for name, source in files.items():
            (tmp_path / "solver" / f"{name}.py").write_text(source, encoding="utf-8")
        forget()

    monkeypatch.setattr(message_names, "ROOT", tmp_path)
    monkeypatch.setattr(message_names, "TABLE", tmp_path / "names.tsv")
    (tmp_path / "solver").mkdir()
    message_names.TABLE.touch()
    rewrite(game=SOURCE)
    message_names.update((name, message_names.entry_with(NAMES[name])) for name in NAMES)
    forget()
    yield rewrite
    forget()


def test_no_name_is_lost():
    lost = [name for name, row in message_names.table().items() if not message_names.follow(row)]
    assert list(map(message_names.advice_for, lost)) == []


def test_fields_are_read_in_order_and_within_their_sentence(rewrite):
    text = "Go on. First wins from (1,2). 1,200 moves are left. One move is left."
    assert fields_in(text, "wins") == [{"winner": "First", "cell": "(1,2)"}]
    assert fields_in(text, "left") == [{"n": 1200}, {"n": 1}]


@pytest.mark.parametrize(("n", "is_said"), [(1221, True), (221, False), (21, False), (1, False)])
def test_a_number_must_match_whole(rewrite, n, is_said):
    assert says("1,221 moves are left.", "left", n=n) == is_said


def test_a_field_that_the_message_lacks_is_an_error(rewrite):
    with pytest.raises(LookupError, match="loser"):
        says("", "wins", loser="First")


def test_a_message_can_be_the_field_of_another(rewrite):
    inner = message("left", n=2)
    assert says("Line 3: 2 moves are left.", "line", number=3, cause=inner)
    assert not says("Line 3: no. 2 moves are left.", "line", cause=inner)


def test_a_page_is_read_without_its_markup_or_what_is_not_seen(rewrite):
    markup = '<h1>Go</h1><p title="One move is left."><b>First</b> wins\n from &lt;.</p>'
    page = SimpleNamespace(status_code=200, text=markup)
    assert fields_in(page, "wins") == [{"winner": "First", "cell": "<"}]
    assert not says(page, "left")


def test_a_winner_is_found_in_any_message_with_that_field(rewrite):
    assert winners_in("First moves, so Second wins from here.") == {"Second"}


def test_a_refusal_with_another_cause_fails(rewrite):
    with pytest.raises(AssertionError), refused("wins"):
        raise InputError("One move is left.")


def test_a_name_follows_a_rewording(rewrite):
    rewrite(game=SOURCE.replace("{winner} wins from {cell}", "{cell} is a win for {winner}"))
    assert says("(1,2) is a win for First.", "wins", winner="First", cell=re.compile(r"\S+"))


def test_a_name_follows_a_move(rewrite):
    rewrite(game="", other=SOURCE.replace("verdict", "standing"))
    assert says("First wins from (1,2).", "wins")


@pytest.mark.parametrize("text", ["Line {number}: {cause}", "{winner} loses from {cell}."])
def test_a_name_follows_neither_another_names_text_nor_its_own_opposite(rewrite, text):
    rewrite(game=SOURCE.replace("{winner} wins from {cell}.", text))
    with pytest.raises(LookupError, match="not found"):
        says("", "wins")


def test_a_name_is_lost_rather_than_guessed(rewrite):
    rewrite(game=SOURCE.replace('_("{winner} wins', '_("Look."), _("{winner} can win'))
    with pytest.raises(LookupError, match="not found"):
        says("", "wins")
