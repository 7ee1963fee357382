"""The same pictures, printed and saved."""

import io
import re
from itertools import cycle
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from solver.games import catalogue
from tests.browser.measures import smaller_text, texts
from tests.browser.support import click, saved_picture
from tests.sets import seeded_link

# Of A4 inside its margins, and of 7 points.
PAPER_PIXELS, LEAST_PIXELS = 688, 7 * 96 / 72


@pytest.mark.parametrize(
    "link",
    [
        "/grid/?input=....+....+....&pieces=1.1_2.2",
        "/piles/explain?chapter=tree",
        "/letters/?input=" + "abc" * 30,
        "/letters/lab",
    ],
    ids=["the XOR table", "every reply", "a long string", "the lab"],
)
def test_all_of_a_picture_is_saved_with_its_own_colours(page, link):
    page.goto(link)
    page.evaluate("document.querySelectorAll('.pans, .on-screen').forEach((each) => each.remove())")
    shown = "".join(text["text"] for text in texts(page) if text["isInPicture"])
    click(page, "#share")
    svg = saved_picture(page, "svg")
    picture = ElementTree.fromstring(svg)
    letters = iter("".join(picture.itertext()))
    assert shown
    assert all(letter in letters for letter in "".join(shown.split()))
    assert "abc" not in link or "abc" * 30 in "".join("".join(picture.itertext()).split())
    assert len({part.get("fill") for part in picture.iter()}) >= 4
    assert not re.search(rb"foreignObject|var\(|class=", svg)
    assert saved_picture(page, "png").startswith(b"\x89PNG")


@pytest.mark.parametrize(("name", "paper"), list(zip(catalogue.names(), cycle(("A4", "Letter")))))
def test_a_sheet_and_its_key_can_be_read_and_split_no_puzzle(page, name, paper):
    page.goto(seeded_link(name, "worksheet", count=13, level=3))
    page.set_viewport_size({"width": PAPER_PIXELS, "height": 1000})
    page.emulate_media(media="print")
    assert smaller_text(page, LEAST_PIXELS) == set(), page.url
    page.evaluate("document.querySelectorAll('.exercises > li').forEach((li) => li.append('END'))")
    sheets = [s.extract_text() for s in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
    counts = [(len(re.findall(r"(?m)^\d+\. +[A-Z]", s)), s.count("END")) for s in sheets]
    assert len(sheets) > 1
    assert sum(starts for starts, _ in counts) == 13
    assert all(starts == ends for starts, ends in counts)
    page.goto(f"{page.url}&key=1")
    assert smaller_text(page, LEAST_PIXELS) == set(), page.url


def test_a_game_is_printed_without_its_controls(page):
    page.goto("/piles/")
    page.emulate_media(media="print")
    assert page.locator(":is(button, input, summary):not(#figure *):visible").count() == 0
    assert page.locator("#board").is_visible()
