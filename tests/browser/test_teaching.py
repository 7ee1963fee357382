"""Explanations, the projector, practice, sharing and print."""

import io
import re
import sys
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from solver.games import catalogue
from tests.browser.support import cell, click, fields, press
from tests.servers import running


@pytest.mark.parametrize(
    "link",
    [
        "/grid/explain?input=..+..",
        "/piles/explain?input=1+2+3&locked=3",
        "/letters/explain?input=abcb",
    ],
)
def test_an_explanation_is_walked_forwards_and_backwards(page, link):
    page.goto(link)
    total, seen = int(page.get_attribute("#scrubber", "max")), {}
    while len(seen) < total:
        if page.locator("#hands").count():
            click(page, "#hand-B")
        seen[int(page.input_value("#scrubber"))] = page.inner_text("#sentence")
        press(page, "ArrowRight" if len(seen) % 2 else "PageDown")
    for number in range(total - 1, 0, -1):
        press(page, "ArrowLeft" if number % 2 else "PageUp")
        assert page.inner_text("#sentence") == seen[number]
    press(page, "End")
    page.reload()
    assert page.inner_text("#sentence") == seen[total]


def test_a_cell_the_scrubber_and_autoplay_each_move_the_step(page):
    page.goto("/grid/explain")
    click(page, cell("3,3"))
    press(page, "ArrowRight")
    assert (fields(page)["chapter"], fields(page)["step"]) == ("cells", "3,2")
    page.fill("#scrubber", "5")
    expect(page.locator("h1")).to_contain_text("step 5 of")
    page.clock.install()
    click(page, "#autoplay")
    page.clock.run_for(6_000)
    expect(page.locator("h1")).to_contain_text("step 7 of")
    click(page, "#autoplay")
    paused = page.inner_text("h1")
    page.clock.run_for(60_000)
    click(page, "#toggle-ask")
    assert page.inner_text("h1") == paused


def test_the_code_is_copied_even_without_the_clipboard_object(page):
    page.add_init_script("Object.defineProperty(navigator, 'clipboard', {})")
    page.goto("/letters/explain")
    page.click("#code .copy")
    page.fill("#text", "")
    press(page, "ControlOrMeta+v")
    assert "ends_equal = s[0] == s[-1]\nprint(" in page.input_value("#text")


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_the_projector_is_driven_by_keys_and_fits(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for name in catalogue.names():
        for tab in ("", "explain", "practice", "lab"):
            page.goto(f"/{name}/{tab}?present=1")
            for _ in range(3):
                before = page.inner_text("#panel")
                press(page, "PageDown")
                assert page.inner_text("#panel") != before
                assert page.evaluate("document.documentElement.scrollHeight") <= size[1], page.url
    page.goto("/grid/?present=1&side=both")
    press(page, "b", "?")
    assert fields(page)["m"] == "2.1"
    expect(page.locator("#keys")).to_be_visible()


def test_progress_counts_each_first_attempt_once_and_opens_from_version_one(page):
    stored = '{"version":1,"tallies":{"piles-1":{"right":2,"tried":3}},"seen":["0A1B2C3D"]}'
    page.goto("/piles/practice?kind=trap")
    page.evaluate("stored => localStorage.setItem('lastmove.progress', stored)", stored)
    page.fill("#typed", "999")
    click(page, "#submit-entry")
    expect(page.locator("#feedback")).to_contain_text("That is no trap")
    click(page, "#do-retry", "#do-reveal")
    page.reload()
    expect(page.locator("#progress")).to_contain_text("2 of 4 right first time")


def test_the_lab_refutes_a_rule_and_leads_to_the_game(page):
    page.goto("/letters/lab")
    page.fill("#rule", "n % 2 = 1")
    click(page, "#try")
    expect(page.locator("#trouble-rule")).to_contain_text("==")
    page.fill("#rule", "n % 2 == 1")
    click(page, "#try", "text=Play it")
    assert fields(page)["input"] == "3 aba"


def test_the_picture_is_saved_with_its_own_colours(page):
    page.goto("/grid/")
    page.click("#share")
    expect(page.locator("#dialog .qr svg")).to_be_visible()
    saved = {}
    for kind in ("svg", "png"):
        with page.expect_download() as download:
            page.click(f"[data-saves={kind}]")
        saved[kind] = download.value.path().read_bytes()
    fills = {part.get("fill") for part in ElementTree.fromstring(saved["svg"]).iter()}
    assert len({fill for fill in fills if fill and fill.startswith("rgb")}) >= 5
    assert b"foreignObject" not in saved["svg"]
    assert saved["png"].startswith(b"\x89PNG")


def test_the_iframe_snippet_works_in_a_course_page(page, context, tmp_path):
    page.goto("/grid/?input=..")
    page.click("#share")
    (tmp_path / "index.html").write_text(page.input_value("#share-embed"))
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with running(command, cwd=tmp_path) as (_, school):
        course = context.new_page()
        course.goto(school)
        frame = course.frame_locator("iframe")
        frame.locator(cell("1,2")).click()
        expect(frame.locator("h1")).to_contain_text("You win!")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", catalogue.names())
def test_no_puzzle_is_split_across_printed_pages(page, name, paper):
    page.goto(f"/{name}/worksheet?level=3&count=13")
    sheets = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
    # Each puzzle starts with its number and ends with its answer line.
    counts = [(len(re.findall(r"(?m)^\d+\. +[A-Z]", s)), s.count("Answer")) for s in sheets]
    assert len(sheets) > 1
    assert sum(starts for starts, _ in counts) == 13
    assert all(starts == ends for starts, ends in counts)
