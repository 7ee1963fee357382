"""A code on paper draws its sheet again, whatever has changed since it was printed."""

import html
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from solver.games import catalogue
from solver.games.bundle import Bundle
from solver.teaching.game_teaching import Teaching
from tests import nim
from tests.messages import refused, says
from tests.sets import code_on, set_link
from tests.web.support import link_of, press
from webapp.practice import codes, sets
from webapp.shell import links

PRINTED = json.loads((Path(__file__).parent / "printed_codes.json").read_text(encoding="utf-8"))


def new_set(name, count=4, **recipe):
    game = catalogue.game(name)
    return codes.new_set(game, links.read_settings(sets.recipe_options(game), {}) | recipe, count)


def reopened(drawn):
    return sets.as_json(codes.find_set(drawn.code).puzzles)


@pytest.fixture
def add_nim(monkeypatch):
    """Builds Nim in under any name, with its own puzzles or others."""
    bundles, built_in = {}, catalogue.bundle
    monkeypatch.setattr(catalogue, "MODULES", dict(catalogue.MODULES))
    monkeypatch.setattr(catalogue, "bundle", lambda name: bundles.get(name) or built_in(name))

    def add(name, **puzzles):
        game = replace(nim.BUNDLE.game, name=name)
        presenter = Bundle(game).teaching.presenter
        bundles[name] = Bundle(game, lambda: Teaching(presenter, **puzzles))
        catalogue.MODULES[name] = ""

    return add


@pytest.mark.parametrize(
    "sheet", [each for sheets in PRINTED.values() for each in sheets], ids=lambda each: each["code"]
)
def test_a_printed_code_draws_the_same_puzzles(sheet):
    found = codes.find_set(sheet["code"])
    assert (found.code, found.game.name) == (sheet["code"], sheet["game"])
    assert found.recipe.items() >= sheet["recipe"].items()
    assert sets.fingerprint(found.puzzles) == sheet["fingerprint"]


def test_a_code_is_pinned_for_each_kind_as_it_is_drawn_now():
    pinned = (codes.find_set(each["code"]).puzzles for each in PRINTED["with a version"])
    kinds = {puzzle.kind for puzzles in pinned for puzzle in puzzles}
    for name in catalogue.names():
        assert kinds.issuperset(catalogue.teaching(name).kinds.values()), name


def test_a_link_keeps_a_code_with_no_version(client):
    code = PRINTED["with no version"][0]["code"]
    assert code_on(press(client, f"/grid/worksheet?code={code}")) == code


@pytest.mark.parametrize(
    "link",
    [
        *(f"/{name}/worksheet?level=2&count=7" for name in catalogue.names()),
        "/grid/worksheet?level=3&kind=side&count=20&piece=queen&misere=1",
        "/piles/worksheet?count=1&turns=999",
        "/sticks/worksheet?count=2&take=1,3,4",
        "/sticks/worksheet?count=2&take=any&misere=1",
        "/sticks/worksheet?count=2&take=2-5,9&split=1",
    ],
)
def test_the_code_on_the_paper_finds_its_key_from_any_games_page(client, link):
    sheet = press(client, link)
    key = press(client, "/letters/worksheet", f"box=code&code={code_on(sheet)}")
    assert link_of(key) == f"{link_of(sheet)}&key=1"


@pytest.mark.parametrize("name", catalogue.names())
def test_under_the_usual_rules_a_code_has_at_most_twelve_digits(name):
    last_kind = list(catalogue.teaching(name).kinds)[-1]
    assert len(new_set(name, 1, level=3, kind=last_kind).code.replace("-", "")) <= 12


def test_the_order_of_the_games_is_no_part_of_a_code(monkeypatch):
    drawn, old = new_set("piles"), PRINTED["with no version"][0]
    monkeypatch.setattr(catalogue, "MODULES", dict(reversed(catalogue.MODULES.items())))
    assert reopened(drawn) == sets.as_json(drawn.puzzles)
    assert codes.find_set(old["code"]).game.name == old["game"]


def test_each_of_many_games_with_the_same_puzzles_finds_its_own(add_nim):
    # Enough that some share the checksum of their names.
    names = [f"nim{number}" for number in range(300)]
    for name in names:
        add_nim(name)
    assert [codes.find_set(new_set(name, 1).code).game.name for name in names] == names


def test_a_sheet_outlives_a_change_to_its_games_kinds(add_nim):
    add_nim("nim")
    side, moves = catalogue.teaching("nim").kinds.values()
    sheets = [new_set("nim"), new_set("nim", kind="moves")]
    add_nim("nim", puzzles=[replace(moves, draw=side.draw), side], former_puzzles=[[side, moves]])
    sheets.append(new_set("nim"))
    assert sheets[-1].puzzles[0].kind.name == "moves"
    assert list(map(reopened, sheets)) == [sets.as_json(each.puzzles) for each in sheets]


def test_a_set_its_results_and_its_sheet_have_one_code(client):
    practice = press(client, "/piles/practice?count=1")
    link = html.unescape(re.search(r'href="([^"]*/worksheet\?[^"]*set=[^"]*)"', practice.text)[1])
    results = press(client, link_of(practice), "do=next")
    assert says(results, "results_heading", code=code_on(press(client, link)))


def test_a_code_is_read_as_people_copy_it():
    drawn = new_set("letters")
    copied = drawn.code.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    assert codes.find_set(f" set {copied} ") == drawn


def slips(code):
    """With one digit wrong, missing, or swapped with the next."""
    for place, digit in enumerate(code):
        before, after = code[:place], code[place + 1 :]
        yield from (before + wrong + after for wrong in ("", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
        yield before + after[:1] + digit + after[1:]


def test_every_slip_of_one_digit_is_refused():
    sheet = next(each for each in PRINTED["with a version"] if each["game"] == "piles")
    code = sheet["code"].replace("-", "")
    for slip in set(slips(code)) - {code}:
        with refused("no_sheet_has_the_code"):
            codes.find_set(slip)


def test_a_refused_code_stays_in_its_box(client):
    page = press(client, "/letters/worksheet", "box=code&code=12345-6789A")
    assert (page.status_code, 'value="12345-6789A"' in page.text) == (400, True)


@pytest.mark.parametrize("sheets", PRINTED.values(), ids=PRINTED)
def test_a_link_cannot_give_its_puzzles_another_sheets_code(client, sheets):
    link = set_link("grid", ["moves", "2 3 .#. ..."]).replace("practice", "worksheet")
    assert code_on(press(client, f"{link}&code={sheets[0]['code']}")) == code_on(
        press(client, link)
    )
