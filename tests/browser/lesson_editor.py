"""What the tests of the lesson's editor do to it, and read from it."""

import json
from pathlib import Path
from random import Random

from tests.browser.support import click, fill, settle, unfolded

EDITOR = "/learn/own/"
CAPTION = "textarea[name=caption]"


def add(page, link, caption=""):
    fill(page, "#link", link)
    click(page, "#add-link")
    if caption:
        page.fill(CAPTION, caption)
        settle(page)


def slide(number):
    return f"#outline li:nth-child({number}) button"


def choose_file(page, lesson):
    file = {"name": "lesson.json", "mimeType": "", "buffer": json.dumps(lesson).encode()}
    page.set_input_files("#file", file)


def saved(page):
    """The file, without waiting for the server."""
    with page.expect_download() as download:
        page.locator("#save-lesson").dispatch_event("click")
    return json.loads(Path(download.value.path()).read_bytes())


def lesson(title, *captions):
    slides = [{"link": "grid/?input=...+...", "caption": each, "ask": ""} for each in captions]
    return {"format": "lastmove-lesson", "version": 1, "title": title, "slides": slides}


def too_large_for_a_link():
    letters, rng = [chr(code) for code in range(0x4E00, 0x5600)], Random(0)
    return lesson("Long", *("".join(rng.choices(letters, k=240)) for _ in range(40)))


def back_to_the_editor(page):
    click(page, "#to-editor")
    page.wait_for_selector("#open-lesson p:not([hidden])")
    settle(page)


def words_of(lesson):
    return lesson["title"], [each["caption"] for each in lesson["slides"]]


def listed(page):
    """The other lessons: each one's name, and whether it is saved."""
    rows = unfolded(page, "#drafts").locator("li").all()
    return [(row.locator("a").text_content(), row.get_attribute("data-state")) for row in rows]
