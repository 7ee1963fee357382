import json
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.games import catalogue
from solver.games.grid.presentation.examples import random_board
from tests.messages import message, says
from tests.parts import WITH_LAB, WITH_LESSON
from tests.positions import random_game, record_of, thousand_turns
from tests.web.meaning import meaning
from tests.web.support import fields_of, link_of, press
from webapp.shell import limits, links
from webapp.shell.links import GameLink

RELEASED = json.loads((Path(__file__).parent / "released.json").read_text(encoding="utf-8"))


def round_trip(link):
    game, written = link.line.game, links.query(link.fields())
    assert len(written) < limits.LINK_BYTES - 200
    return GameLink.read(game, fields_of(f"?{written}"))


@pytest.mark.parametrize("name", catalogue.names())
def test_every_game_survives_a_round_trip(name):
    rng = Random(1)
    for _ in range(200):
        line = random_game(name, rng, rng.randint(0, 8))
        link = GameLink(line, rng.randint(0, len(line.moves)))
        assert round_trip(link) == link


@given(st.lists(st.text("_-.,>~dhute 1", max_size=5) | st.text(max_size=5), max_size=4))
def test_a_link_carries_any_moves(moves):
    written = links.query({"m": links.write_list(moves)})
    assert links.read_list(fields_of(f"?{written}").get("m", "")) == tuple(moves)


def test_a_link_holds_the_longest_game_of_each_kind():
    path = [(1, column) for column in range(1, 201)] + [(row, 200) for row in range(2, 201)]
    board = random_board(Random(1), 200, 200, obstacles=0.5).painted(path, ".")
    steps = ["{},{}>{},{}".format(*a, *b) for a, b in pairwise(path)]
    piles = thousand_turns()
    letters = "".join(map(chr, Random(1).sample(range(0x20000, 0x2A000), 1000)))
    for record in (
        record_of("grid", "\n".join(board.rows), steps * 4, pieces=["1,1"] * 4),
        record_of("piles", "1 2 3", piles),
        record_of("letters", letters, list(map(str, range(999, 1, -1)))),
    ):
        assert record.over
        assert round_trip(GameLink.of(record)).line == record


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("/grid/?v=2&input=.", message("link_version", version=2)),
        ("/grid/?v=1", "link_lost_position"),
        ("/grid/?v=1&z=eJzTAwA", "link_altered"),
        ("/grid/?v=1&input=2+3+.%23.", message("wrong_number_of_rows", n=2)),
        ("/grid/?v=1&input=..&m=1.1", message("at_move", number=1)),
        ("/grid/?v=1&input=..&at=1", message("setting_out_of_range", name="at")),
        ("/grid/?input=..&side=third", message("setting_not_allowed", name="side")),
        ("/grid/?input=..&look=9.9", message("cell_off_board", height=1, width=2)),
        ("/grid/explain?chapter=cells&step=2,5", "no_such_step"),
        ("/piles/explain?chapter=nope", "no_such_chapter"),
        ("/piles/practice?v=1", "link_lost_puzzle"),
        (f"/piles/practice?set={links.pack('[[1]]')}", message("link_bad_puzzle", number=1)),
        (f"/letters/?z={links.pack('ab' * 10**6)}", message("link_unpacks_too_large", most=256)),
    ],
)
def test_a_damaged_link_gets_a_helpful_page(client, link, cause):
    response = client.get(link)
    assert response.status_code == 400
    assert says(response, cause)


def test_a_link_past_the_limit_is_refused(client):
    response = client.get("/letters/?input=" + "ab" * 17_000)
    assert (response.status_code, says(response, "link_too_long", most=32)) == (414, True)


FIELDS = """
    v input z m at side opponent show hint look pick near tool reveal present embed piece misere
    pieces turns locked numbers arrows compare chapter step answer ask set puzzle n r a level kind
    count key rule do toggle move box text cell height width spot open number act entry link-input
    example unlinked
"""
VALUES = """
    1 0 2 3 -1 1.1 2.2 2,1 1.1_2.2 1.1-1.2 _ queen grundy both second cells tree flaw skip submit
    fill first yes no y forward back last stride best undo next reveal random preview size set
    input show piece look 99999999999 <b> ... abc
"""
SOME_FIELDS = st.dictionaries(
    st.sampled_from(FIELDS.split()),
    st.sampled_from(["", *VALUES.split()]) | st.text(max_size=6),
    max_size=3,
)


@cache
def opening_fields(client, path):
    return fields_of(link_of(press(client, path)))


@pytest.mark.parametrize("tab", ["", "explain", "practice", "worksheet", "lab", "edit"])
@given(data=st.data(), changes=SOME_FIELDS, form=SOME_FIELDS)
def test_any_link_and_form_give_a_page_or_a_refusal(client, tab, data, changes, form):
    name = data.draw(st.sampled_from(WITH_LAB if tab == "lab" else catalogue.names()))
    path = "/grid/edit" if tab == "edit" else f"/{name}/{tab}"
    fields = opening_fields(client, path) | changes
    opened = client.get(path, query_string=fields, follow_redirects=True)
    posted = client.post(path, query_string=fields, data=form, follow_redirects=True)
    assert {opened.status_code, posted.status_code} <= {200, 400}


@pytest.mark.parametrize("entry", RELEASED["links"], ids=lambda entry: entry["link"][:50])
def test_released_links_still_mean_the_same(client, entry):
    response = client.get(entry["link"], follow_redirects=True)
    assert response.status_code == 200
    means = meaning(link_of(response))
    # A link that asks for new puzzles cannot say which they will be.
    if "count=" in entry["link"]:
        del means["puzzles"]
    assert means == entry["means"]


@pytest.mark.parametrize("entry", RELEASED["calls"], ids=lambda entry: entry["route"])
def test_released_calls_still_answer(client, entry):
    assert client.post(entry["route"], json=entry["body"]).json.items() >= entry["answer"].items()


@pytest.mark.parametrize(
    "path", ["/", *(f"/{n}/" for n in catalogue.names()), *(f"/{n}/lesson" for n in WITH_LESSON)]
)
def test_every_link_on_a_page_opens(client, path):
    for link in set(re.findall(r'href="(/[^"]*)"', client.get(path).text)):
        assert client.get(link.replace("&amp;", "&"), follow_redirects=True).status_code == 200, (
            link
        )
