import io

import pytest

from solver.games import catalogue
from tests.web.support import fields_of, href, link_of, press, words

GRID = "/grid/?input=2+3+.%23.+..."


def moves(response):
    return fields_of(link_of(response)).get("m", "")


def test_a_move_is_answered_and_opening_a_link_never_plays(client):
    assert moves(press(client, GRID, "move=2,1")) == "2.1_2.2"
    waiting = press(client, f"{GRID}&side=second")
    assert (moves(waiting), "Let the computer move" in words(waiting)) == ("", True)


def test_the_end_says_who_won_why_and_which_move_decided_it(client):
    text = words(press(client, GRID, "move=2,2"))
    assert "You lose. Second wins. First cannot move" in text
    assert "Move 1, First’s ↘ (2,2), decided it: ↓ (2,1) would have won." in text
    assert "?? gave the win away; better: ↓ (2,1)" in text


def test_undo_moves_the_cursor_to_the_persons_turn_and_a_new_move_replaces_the_line(client):
    undone = link_of(press(client, GRID, "move=2,1", "do=undo"))
    assert (fields_of(undone)["m"], fields_of(undone)["at"]) == ("2.1_2.2", "0")
    assert "at" not in fields_of(link_of(press(client, undone, "do=redo")))
    assert moves(press(client, undone, "move=2,2")) == "2.2_2.3"


def test_hiding_the_analysis_hides_all_of_it(client):
    for link, move in (("/grid/", "2,1"), ("/piles/", "1"), ("/letters/", "3")):
        page = press(client, link, "toggle=show", f"move={move}")
        assert fields_of(link_of(page))["show"] == "0"
        for giveaway in (
            "is winning",
            "a losing cell",
            "wins in",
            "wins:",
            "better:",
            "gaps are",
            "win away",
        ):
            assert giveaway not in page.text


def test_a_hint_nudges_before_it_tells(client):
    assert "best move: " not in words(press(client, GRID, "do=hint"))
    assert "A best move: ↓ (2,1)." in words(press(client, GRID, "do=hint", "do=hint"))


def test_letters_offer_no_hints_and_say_that_no_move_mattered(client):
    assert not {"Hint", "Fallible"} & set(words(press(client, "/letters/")).split())
    assert "No move mattered" in words(press(client, "/letters/?input=abc", "move=2"))


@pytest.mark.parametrize("tab", ["", "edit", "explain"])
def test_bad_input_is_kept_beside_its_message(client, tab):
    pasted = client.post(f"/grid/{tab}", data={"box": "input", "text": "2 2\n..\n.<"})
    linked = client.get(f"/grid/{tab}", query_string={"input": "2 2\n..\n.<"})
    for response in (pasted, linked):
        assert response.status_code == 400
        assert "2 2\n..\n.&lt;</textarea>" in response.text
        assert "Line 3: cell 2 is “<”" in words(response)


def test_an_upload_is_decoded(client):
    upload = (io.BytesIO("7 8 20".encode("utf-16")), "in.txt")
    response = client.post("/piles/", data={"box": "input", "text": "1 2 3", "file": upload})
    assert fields_of(response.location)["input"] == "7 8 20"


def test_a_million_letters_travel_by_post(client):
    text = "abc" * 333_333 + "a"
    page = client.post("/letters/", data={"box": "input", "text": text})
    assert "First wins." in words(page)
    assert "have no link" in words(page)
    explained = client.post("/letters/explain", data={"link-input": text, "do": "last"})
    assert "odd number of moves, so First wins" in words(explained)


def test_the_projector_hides_the_answers_until_the_clicker_reveals_them(client):
    link = f"{GRID}&present=1"
    assert "is winning" not in press(client, link).text
    assert "A ↓ (2,1) wins B ↘ (2,2) loses" in words(press(client, link, "do=forward"))
    played = press(client, link, "do=forward", "do=forward")
    assert (moves(played), "is winning" in played.text) == ("2.1_2.2", False)


def test_a_long_history_is_windowed(client):
    line = "_".join(move for turn in range(1000) for move in ("1000000000000", str(turn % 2 + 1)))
    page = client.get(f"/piles/?v=1&input=1+2+3&m={line}&at=1000")
    assert page.text.count('name="at"') == 42
    assert "980 earlier moves" in words(page)


def test_the_editor_hides_the_analysis_too(client):
    assert "wins this board" not in press(client, "/grid/edit?show=0").text


def test_reloading_a_page_with_no_link_says_so(client):
    page = client.post("/letters/", data={"box": "input", "text": "abc" * 400})
    assert "must be loaded again" in client.get(link_of(page)).text


@pytest.mark.parametrize("name", catalogue.names())
def test_every_example_opens_and_says_what_to_look_for(client, name):
    examples = catalogue.teaching(name).presenter.examples
    pages = [press(client, f"/{name}/", f"example={n}") for n in range(1, len(examples) + 1)]
    assert len(set(map(link_of, pages))) == len(examples)
    for example, page in zip(examples, pages, strict=True):
        assert str(example.surprise) in words(page)


def test_an_ending_offers_the_reason_from_the_start_and_the_side_that_can_win(client):
    lost = press(client, "/grid/?input=...", "move=1,2")
    assert "Try as Second" in words(lost)
    assert fields_of(href(lost, "to-explain"))["at"] == "0"
    assert "Play again" in words(press(client, "/grid/?input=..", "move=1,2"))
