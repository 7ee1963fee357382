"""Any drawing gets its buttons, tags, motion and plain printed form from the one renderer."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from webapp.pictures import Controls
from webapp.pictures.renderer import Renderer
from webapp.pictures.shapes import (
    AFTER_MOTION,
    PASSING,
    Bounds,
    Box,
    Canvas,
    Click,
    Disc,
    Group,
    Panel,
    Text,
)
from webapp.pictures.timeline import Timeline, arrival

PLAYING = Controls("move")
MOTION = arrival(Timeline().then("appear", 100))
AWKWARD = "<b> & \"quotes\" 'too'"


def canvas(*shapes):
    return Canvas(Bounds(0, 0, 100, 100), shapes, "a board", tag_size=5)


def rendered(drawing, controls=PLAYING):
    return ElementTree.fromstring(Renderer(controls, None, str).whole(drawing))


def clickable(click):
    """A shape and a panel, which take part in a page alike."""
    return [canvas(Box(0, 0, 20, 20, click=click)), Panel([Panel("a card", click=click)])]


@pytest.mark.parametrize("drawing", clickable(Click(AWKWARD)))
def test_a_click_is_a_button_that_submits_its_move(drawing):
    (button,) = rendered(drawing).iter("button")
    assert [button.get(name) for name in ("form", "name", "value")] == ["act", "move", AWKWARD]


@pytest.mark.parametrize("drawing", clickable(Click("1")))
@pytest.mark.parametrize("controls", [Controls(), Controls("move", printed=True)])
def test_there_is_no_button_on_paper_or_where_nothing_takes_the_move(drawing, controls):
    assert list(rendered(drawing, controls).iter("button")) == []


@pytest.mark.parametrize("drawing", clickable(Click("1")))
def test_votes_land_on_the_part_that_makes_their_move(drawing):
    voted = Controls(tags={"1": "17", "2": "4"}, shares={"1": 0.8, "2": 0.2})
    tags = [each for each in rendered(drawing, voted).iter() if "votes" in each.get("class", "")]
    assert ["".join(tag.itertext()) for tag in tags] == ["17"]


def test_a_button_lies_over_its_shape_through_every_group():
    inner = Group([Disc(10, 10, 5, click=Click("1"))], 1, 2, scale=2, squeeze=0.5)
    (over,) = rendered(canvas(Group([inner], 30, 40))).iter("foreignObject")
    assert [over.get(name) for name in ("x", "y", "width", "height")] == ["36", "52", "10", "20"]


def test_a_screen_reader_gets_a_canvas_as_an_image_or_else_as_its_buttons():
    shapes = Text(0, 0, "seen"), Box(0, 0, 9, 9, click=Click("1", "heard"))
    assert rendered(canvas(shapes[0])).get("role") == "img"
    whole = rendered(canvas(*shapes))
    assert (whole.get("role"), whole[0].get("aria-hidden")) == ("group", "true")
    assert whole[1][0].get("aria-label") == "heard"


def test_a_shortcut_presses_the_panel_with_its_key():
    small = Box(0, 0, 2, 2, key="far", click=Click("9", is_shortcut=True))
    whole = rendered(Panel([canvas(small), Panel("9", key="far", click=Click("9"))]))
    (label,), (button,) = whole.iter("label"), whole.iter("button")
    assert label.get("for") == button.get("id")


def test_ids_are_the_pictures_name_and_each_parts_key():
    whole = rendered(canvas(Group([], key="piece"), Group([])), Controls(name="second"))
    assert [each.get("id") for each in whole.iter()] == ["second", "second-piece", None]


@pytest.mark.parametrize(
    ("controls", "count"),
    [(Controls(), 0), (Controls(animated=True), 3), (Controls(fresh_moves=1), 3)],
)
def test_motion_is_written_only_where_it_is_asked_for(controls, count):
    text = Text(0, 0, "x", motion=MOTION)
    drawing = Panel([canvas(text, replace(text, role=PASSING)), Panel("", motion=AFTER_MOTION)])
    names = [name for each in rendered(drawing, controls).iter() for name in each.attrib]
    assert sum(name.endswith("-motion") for name in names) == count


def test_a_still_picture_leaves_out_what_is_seen_only_in_passing():
    assert list(rendered(canvas(Text(0, 0, "x", role=PASSING, motion=MOTION)))) == []


def test_words_and_labels_are_escaped():
    whole = rendered(Panel([canvas(Text(0, 0, AWKWARD)), Panel(AWKWARD), AWKWARD], label=AWKWARD))
    assert (list(whole.itertext()), whole.get("aria-label")) == ([AWKWARD] * 3, AWKWARD)
