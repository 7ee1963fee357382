"""A published copy, as a class uses it.

This is one test, since publishing and each start of Python cost more than all the rest of it.
"""

import gzip
import json
import re
from html import unescape
from pathlib import Path

import pytest
from markupsafe import Markup
from playwright.sync_api import expect

from solver.core import languages
from solver.games import catalogue
from tests.browser.support import (
    assert_address_is_on_screen,
    click,
    fields,
    fill,
    is_over,
    play_best,
    settle,
)
from tests.publishing.host import hosting
from tests.publishing.support import publish, wait_for_python
from tests.servers import ROOT
from webapp.publishing import destination
from webapp.publishing.sources import read_folder
from webapp.standalone.app import create_app

GAMES = {"grid": "...\n...", "piles": "5 2 6", "letters": "abcde", "sticks": "5"}
AT_THE_LIMITS = [
    f"sticks/?input={10**18}+{2**40}&take=any&hint=2",
    f"sticks/explain?input={10**18}&take=any&split=1",
    f"sticks/?input={10**18}&take=1,3,4",
    f"piles/?input=1+2+{10**9}&m={10**12}_3&hint=2",
]
NOTE_ANY_ENGLISH = """(function look() {
  const start = document.getElementById("start");
  window.hasShownEnglish ||= start?.checkVisibility() && start.textContent.includes("Start");
  requestAnimationFrame(look);
})()"""
TAP_AT_ONCE = """() => new MutationObserver((changes, observer) => {
  const move = document.querySelector("#board button[value='1,2']");
  if (!move) return;
  observer.disconnect();
  move.click();
}).observe(document.getElementById("page"), { childList: true })"""
FETCH = "(links) => Promise.all(links.map(async (link) => (await fetch(link)).text()))"
CACHED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
  await registration.update();
  await changed;
}"""


@pytest.mark.needs("npm", installer="apt-get")
def test_a_published_copy(tmp_path, browser, context):
    folder = tmp_path / "Ana's año [9]" / "games"
    assert "will be public: examples" in publish(folder, "--game", "examples/euclid.py")
    with hosting(tmp_path) as host:
        root, page = f"{host.address}/Ana's%20a%C3%B1o%20[9]/games/", context.new_page()
        faults, workers = [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        context.on("request", lambda sent: root in sent.url or faults.append(sent.url))

        host.python_may_come.clear()
        a_deep_link_shows_progress(page, root)
        the_browsers_language_needs_no_python(browser, root)
        nor_does_a_links(page, root)
        the_first_pages_need_no_python(page, root)
        a_failed_download_can_be_tried_again(page, host, faults)
        page.on("worker", lambda worker: workers.append(worker))
        each_game_plays(page)
        back_and_forward_cross_pages(page, root)
        a_tap_counts_from_the_moment_that_a_page_appears(page)
        the_other_pages_work(page)
        sharing_works(page, root)
        an_own_lesson_is_saved_and_opened(page)
        its_32_bits_change_nothing(page, root)
        assert workers == [], "Python was started again"
        the_switch_loses_nothing(page)
        a_reload_shows_its_page_at_once(page)
        a_new_copy_replaces_the_cached_one(page, folder)
        assert [fault for fault in faults if not str(fault).startswith("blob:")] == []

        host.cut = ("",)
        it_works_offline(page, root)


def a_deep_link_shows_progress(page, root):
    page.goto(f"{root}learn/grid/1?present=1")
    expect(page.locator("#starting")).to_contain_text("Loading Last Move", use_inner_text=True)
    expect(page.locator("#board")).to_have_count(0)
    assert page.url == f"{root}learn/grid/1?present=1"
    assert "script-src 'self';" in page.get_attribute("meta[http-equiv]", "content")


def in_japanese(english):
    return languages.translations("ja").gettext(english)


def the_browsers_language_needs_no_python(browser, root):
    with browser.new_page(locale="ja-JP") as page:
        page.add_init_script(NOTE_ANY_ENGLISH)
        page.goto(root)
        expect(page.locator("#start")).to_have_text(in_japanese("Start here"))
        assert "lang" not in page.get_attribute("#start", "href")
        assert not page.evaluate("window.hasShownEnglish")


def nor_does_a_links(page, root):
    page.goto(f"{root}learn/?lang=ja#100%")
    expect(page.locator("#start")).to_be_visible()
    settle(page)
    expect(page.locator("#offline")).to_be_hidden()
    click(page, "#start")
    assert (fields(page), page.get_attribute("html", "lang")) == ({"lang": "ja"}, "ja")
    page.click("#board button[value='1,2']")
    expect(page.locator("#starting p:visible")).to_contain_text("ダウンロード")


def the_first_pages_need_no_python(page, root):
    page.goto(root)
    click(page, "#start", "#start")
    assert page.url == f"{root}learn/grid/1"
    page.click("#board button[value='1,2']")
    expect(page.locator("#starting p:visible")).to_contain_text("Loading Last Move")


def a_failed_download_can_be_tried_again(page, host, faults):
    assert faults == []
    host.cut = ("app.bin",)
    host.python_may_come.set()
    expect(page.locator("#starting p:visible")).to_contain_text("could not be loaded")
    host.cut = ()
    page.click("#starting button")
    wait_for_python(page)
    assert fields(page)["a"], "the click was not kept"
    faults[:] = [fault for fault in faults if not re.search("fetch|ERR_EMPTY", str(fault))]


def each_game_plays(page):
    assert GAMES.keys() == set(catalogue.MODULES)
    for name, text in GAMES.items():
        click(page, f".games a[href$='/{name}/']")
        page.set_input_files("#file", {"name": "in.txt", "mimeType": "", "buffer": text.encode()})
        page.wait_for_url(re.compile("input="))
        settle(page)
        while not is_over(page):
            play_best(page, name)
        assert_address_is_on_screen(page)
    click(page, ".games a[href$='/euclid/']", "#board button[name=move]")
    assert fields(page)["m"]
    assert "yield" not in page.content()


def back_and_forward_cross_pages(page, root):
    click(page, ".brand", ".games a[href$='/class']")
    expect(page.locator("h1")).to_have_text("A live class needs a server")
    page.go_back()
    assert (page.url, page.locator(".hero").count()) == (root, 1)
    page.go_forward()
    expect(page).to_have_url(f"{root}class")
    expect(page.locator(".hero")).to_have_count(0)


def a_tap_counts_from_the_moment_that_a_page_appears(page):
    page.evaluate(TAP_AT_ONCE)
    click(page, ".games a[href$='/grid/']")
    assert fields(page)["m"]


def the_other_pages_work(page):
    click(page, ".games a[href$='/grid/']", "#tab-edit", "#cell-1\\,2")
    assert ".#" in fields(page)["input"]
    click(page, "#tab-explain", "[data-keys~=ArrowRight]")
    assert "step" in fields(page)
    click(page, "#tab-lab")
    fill(page, "#rule", "rows_left % 2 == 0")
    click(page, "#try")
    assert fields(page)["rule"] == "rows_left % 2 == 0"
    click(page, "#tab-practice", "a[href*='/worksheet']")
    expect(page.locator(".worksheet-page #board")).to_be_visible()


def sharing_works(page, root):
    click(page, ".games a[href$='/sticks/']", "#share")
    assert page.input_value("#share-link").startswith(f"{root}sticks/?")
    assert f'src="{root}sticks/?' in unescape(page.input_value("#share-embed"))
    expect(page.locator(".qr svg")).to_be_visible()
    assert saved(page, "[data-saves=png]", "last-move.png").read_bytes().startswith(b"\x89PNG")
    click(page, "text=Start a class")
    assert page.url == f"{root}class"
    page.go_back()


def an_own_lesson_is_saved_and_opened(page):
    click(page, "#share", "#add-to-lesson", "#to-lesson")
    fill(page, "#title", "año 日本")
    file = saved(page, "#save-lesson", "año_日本.json")
    assert json.loads(file.read_bytes())["slides"][0]["link"].startswith("sticks/?")
    click(page, "#new-lesson")
    page.set_input_files("#file", file)
    expect(page.locator("#title")).to_have_value("año 日本")
    click(page, "#present-lesson")
    expect(page.locator(".present #board")).to_be_visible()


def its_32_bits_change_nothing(page, root):
    """Nor does its version. A sheet's code must draw the puzzles that it draws on a server."""
    released = json.loads((ROOT / "tests/web/released.json").read_bytes())["links"]
    sheets = [each["link"][1:] for each in released if "code=" in each["link"]]
    links = [*sheets, *AT_THE_LIMITS, *(f"learn/sums/{number}" for number in range(4, 9))]
    server = create_app("any").test_client()
    for link, html in zip(
        links, page.evaluate(FETCH, [root + each for each in links]), strict=True
    ):
        served = server.get(f"/{link}", base_url=root, follow_redirects=True)
        assert (served.status_code, main_words(html)) == (200, main_words(served.text)), link


def main_words(html):
    return Markup(html.partition("<main")[2]).striptags()


def the_switch_loses_nothing(page):
    page.go_back()
    click(page, ".games a[href$='/grid/']", "#tab-lab")
    fill(page, "#rule", "half a rule")
    click(page, "#languages-menu summary", ".languages [value=ja]")
    expect(page.locator("#tab-play")).to_have_text(in_japanese("Play"))
    assert page.input_value("#rule") == "half a rule"


def a_reload_shows_its_page_at_once(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("#starting:not([data-stage=ready]) ~ .lab-page #board")).to_be_visible()


def it_works_offline(page, root):
    page.goto(f"{root}learn/grid/1")
    wait_for_python(page)
    click(page, "#board button[value='1,2']")
    assert fields(page)["a"]
    assert page.get_attribute("html", "lang") == "ja", "the switch's choice was not kept"
    assert "/static/newer" in page.get_attribute(".brand img", "src")


def a_new_copy_replaces_the_cached_one(page, folder):
    """The new one is the same under another version, which spares a second publish."""
    wait_for_python(page)
    files = read_folder(folder)
    del files[destination.RECORD]
    old = next(name for name in files if name.endswith("app.bin")).split("/")[1]
    new = "newer".ljust(len(old), "0")

    def renewed(name, content):
        if name.endswith("app.bin"):
            return gzip.compress(renewed("", gzip.decompress(content)), 1)
        return content.replace(old.encode(), new.encode())

    destination.write(
        folder, {name.replace(old, new): renewed(name, each) for name, each in files.items()}
    )
    page.evaluate(UPDATE)
    page.wait_for_function("() => navigator.serviceWorker.controller.state === 'activated'")
    cached = " ".join(page.evaluate(CACHED))
    assert (old in cached, f"{new}/app.bin" in cached) == (False, True)
    click(page, ".brand")
    assert page.evaluate("document.querySelector('.brand img').naturalWidth"), "a broken picture"


def saved(page, selector, name):
    with page.expect_download() as download:
        click(page, selector)
    assert download.value.suggested_filename == name
    return Path(download.value.path())
