"""Explanations, practice, worksheets and sharing, as plain forms with no script."""

import html
import re
from random import Random
from types import SimpleNamespace

import pytest

from solver.games import catalogue
from solver.teaching.explanation import explain
from tests.positions import random_game
from tests.web.support import fields_of, link_of, press, words
from webapp.app import create_app
from webapp.practice import sets
from webapp.shell import links, network
from webapp.shell.links import GameLink


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_step_of_random_games_is_drawn(client, name):
    rng = Random(1)
    for _ in range(12):
        record = random_game(name, rng, rng.randint(0, 3))
        for chapter in explain(record, {}).chapters:
            for key in chapter.keys:
                fields = {"chapter": chapter.name, "step": key, "answer": "skip"}
                page = client.get(
                    f"/{name}/explain?{links.query(GameLink.of(record).fields() | fields)}"
                )
                assert 'id="board"' in page.text
                assert chapter.step(key).text in words(page)


@pytest.mark.parametrize(
    ("link", "opens"),
    [
        ("/grid/explain?input=...+...&chapter=cells&step=1,2", {"pieces": "1.2"}),
        ("/grid/explain?input=...+...&pieces=1.1_1.2&chapter=numbers&step=1,2", None),
        ("/grid/explain?input=..&chapter=line&step=1", None),
        ("/piles/explain?input=37+11+100&m=5_2&chapter=mirror&step=low", {"m": "5_2"}),
        ("/piles/explain?input=5+2+6&chapter=mirror&step=low", {"m": "5_2"}),
        ("/piles/explain?input=5+2+6&m=1&chapter=trap&step=goal", {"m": None}),
        ("/piles/explain?input=5+2+6&chapter=trap&step=low", None),
        ("/piles/explain?input=5+2+6&locked=1&chapter=limits&step=need", None),
        ("/letters/explain?input=abcab&chapter=parity&step=alternates", None),
        ("/letters/explain?input=abcab&chapter=game&step=1", {"m": "2", "side": "second"}),
    ],
)
def test_play_from_here_opens_the_position_pictured_or_is_not_offered(client, link, opens):
    button = re.search(r'href="([^"]*)"[^>]*>Play from here', client.get(link).text)
    fields = button and fields_of(html.unescape(button[1]))
    assert (fields and {name: fields.get(name) for name in opens or fields}) == opens


def test_a_question_hides_its_step_until_it_is_answered_or_skipped(client):
    link = "/grid/explain?input=..&ask=1&chapter=cells&step=1,1"
    reason = "it can move to (1,2)"
    assert reason not in press(client, link).text
    assert reason in words(press(client, link, "do=forward"))
    assert "You said “Losing”, but the answer is “Winning”." in words(
        press(client, link, "answer=Losing")
    )


@pytest.mark.parametrize("name", catalogue.NAMES)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_puzzles_page_does_not_give_its_answer_away(client, name, level):
    page = press(client, f"/{name}/practice?level={level}&count=4&present=1")
    for puzzle in sets.read_set(catalogue.game(name), fields_of(link_of(page))["set"]):
        for giveaway in (
            "is losing",
            "is winning:",
            "gaps are",
            "equal!",
            ", deletable",
            "wins in",
        ):
            assert giveaway not in page.text
        revealed = press(client, link_of(page), "do=forward")
        assert puzzle.kind.paper(puzzle).answer in words(revealed)
        page = press(client, link_of(revealed), "do=forward")
    assert "0 of 4 right" in words(page)


def test_a_set_counts_first_attempts_only(client):
    link = link_of(press(client, "/piles/practice?kind=trap&count=3"))
    puzzles = sets.read_set(catalogue.game("piles"), fields_of(link)["set"])
    one, two, _ = (f"entry={2 * c - a - b}" for a, b, c in (p.position.stock.abc for p in puzzles))
    text = words(
        press(client, link, one, "do=next", "entry=999", "do=retry", two, "do=next", "do=next")
    )
    assert "1 of 3 right" in text
    assert "right 2. Set the trap (level 1): wrong 3. Set the trap (level 1): skipped" in text


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_worksheets_link_always_gives_the_same_sheet_and_the_key_is_separate(client, name):
    link = link_of(press(client, f"/{name}/worksheet", "level=3&count=20"))
    sheet, key = client.get(link), client.get(f"{link}&key=1")
    assert sheet.text == client.get(link).text
    puzzles = sets.read_set(catalogue.game(name), fields_of(link)["set"])
    assert len(set(puzzles)) == 20
    for answer in (puzzle.kind.paper(puzzle).answer for puzzle in puzzles):
        assert (answer in words(key), answer in words(sheet)) == (True, False)


def test_practice_follows_the_rules_chosen(client):
    link = link_of(press(client, "/grid/practice", "piece=queen", "misere=1", "do=next"))
    (puzzle,) = sets.read_set(catalogue.game("grid"), fields_of(link)["puzzle"])
    assert (puzzle.position.piece, puzzle.position.misere) == ("queen", True)


def share(client, link="/piles/?v=1&input=5+2+6", host="127.0.0.1:8000"):
    return client.post("/share", data={"link": link}, headers={"Host": host})


def test_sharing_on_loopback_says_how_to_let_others_in(client):
    assert "Others cannot open this link" in words(share(client))
    assert "--host 0.0.0.0" in words(share(client))


def test_sharing_with_the_class_gives_an_address_that_phones_can_reach():
    app = create_app()
    app.config["CLASS_HOST"] = "192.168.1.20"
    page = share(app.test_client())
    assert 'value="http://192.168.1.20:8000/piles/?v=1&amp;input=5+2+6"' in page.text
    assert "will not work from home" in page.text
    assert "Others cannot" not in page.text


def test_a_link_too_long_to_scan_says_so(client):
    assert "too long for a QR code" in words(share(client, "/letters/?input=" + "ab" * 500))


def test_the_class_address_is_a_real_interface_before_a_virtual_one(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.0.9", "wlan0": "10.1.2.3"}
    adapters = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.class_addresses() == ["10.1.2.3", "172.17.0.1"]


def test_the_projectors_link_is_shared_without_its_layout_or_its_answers(client):
    page = share(client, "/piles/?v=1&input=5+2+6&present=1&reveal=1")
    assert (
        'id="share-link" readonly value="http://127.0.0.1:8000/piles/?v=1&amp;input=5+2+6&amp;show=0'
        in page.text
    )


def test_the_code_is_hidden_while_a_question_waits(client):
    link = "/piles/explain?ask=1&chapter=mirror&step=formula"
    assert "2 * c - a - b" not in words(press(client, link))
    assert "2 * c - a - b" in words(press(client, link, "do=forward"))


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_the_clicker_tries_the_wrong_rules_first(client, name):
    pages = [press(client, f"/{name}/lab?present=1", *["do=forward"] * n) for n in (1, 2, 3)]
    assert ["It holds" in page.text for page in pages] == [False, False, True]
