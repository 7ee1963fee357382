import pytest

from tests.messages import says
from tests.web.support import fields_after, fields_of, link_of, press

PIECES = "/grid/edit?input=3+3+%23..+...+...&pieces=1.2_3.3"


def test_the_editors_load_keeps_its_pieces(client):
    for text in ("3+3+%23..+...+...", "%23..+.%23.+..."):
        assert fields_after(client, PIECES, f"box=input&text={text}")["pieces"] == "1.2_3.3"


@pytest.mark.parametrize("button", ["box=size&height=2&width=2", "box=input&text=...+...+..%23"])
def test_the_editor_names_a_piece_that_no_longer_fits(client, button):
    page = press(client, PIECES, button)
    assert fields_of(link_of(page))["pieces"] == "1.2"
    assert says(page, "no_room_for_piece", cells="(3,3)")


@pytest.mark.parametrize("size", ["height=0&width=3", "height=3&width=201"])
def test_the_editor_refuses_a_size_past_its_limits(client, size):
    assert says(press(client, "/grid/edit", f"box=size&{size}"), "board_size_refused", side=200)


def test_the_editor_always_has_a_tool_that_does_something(client):
    small = ("box=size&height=20&width=20", "tool=look", "box=size&height=2&width=2")
    assert fields_after(client, "/grid/edit", *small, "cell=2,2")["input"] == "2 2 .. .#"
