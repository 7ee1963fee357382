import pytest

from tests.browser.support import click, violations
from tests.pages import PAGES
from tests.servers import ROOT
from webapp.learn.own.draft import LessonDraft

LARGE = "+".join(["." * 40] * 30)
OWN_LESSON = LessonDraft.read((ROOT / "tests/lessons/lesson-version-1.json").read_text("utf-8"))
STATES = [
    # The other games' lessons and labs have the same markup as the grid's.
    *(page for page in PAGES if "grid" in page or not page.endswith(("lesson", "lab"))),
    "/grid/?m=2.1_3.2&input=....+....+....+....&numbers=distance&hint=1",
    f"/grid/?input={LARGE}&piece=queen&pieces=1.1_2.3",
    "/grid/?present=1&reveal=1",
    "/grid/explain?chapter=table&step=table&embed=1",
    "/piles/?input=1+2+1000000000&m=5&side=second",
    "/piles/explain?chapter=tree&step=3",
    "/letters/?input=" + "abc" * 30,
    "/letters/explain?chapter=flaw&step=refutation",
    "/letters/lab?rule=n>3",
    "/learn/",
    "/learn/grid/3?a=2.2",
    "/learn/grid/6?present=1",
    "/learn/grid/teacher",
    f"/learn/own/?v=1&lesson={OWN_LESSON.packed()}",
]


@pytest.mark.parametrize("path", STATES, ids=lambda path: path[:45])
def test_no_violation_in_either_theme_and_no_sideways_scrolling(page, path):
    page.goto(path)
    page.evaluate("document.querySelectorAll('main details').forEach((fold) => (fold.open = true))")
    # 640 px is 1280 px at 200% zoom.
    for theme, width in (("light", 1280), ("dark", 360), (None, 640)):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if theme:
            page.emulate_media(color_scheme=theme)
            assert violations(page) == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_no_violation_in_dialogs_refusals_or_results(page, theme):
    page.emulate_media(color_scheme=theme)
    page.goto("/piles/practice?kind=trap&count=1")
    for button, shown in (
        ("#submit-entry", "#trouble-entry"),
        ("#show-keys", "#keys"),
        ("#share", "#dialog .qr"),
        ("#do-next", "#results"),
    ):
        click(page, button)
        page.wait_for_selector(shown)
        assert violations(page) == []
        page.keyboard.press("Escape")
