"""No test inherits anything from the one that had its tab."""

import pytest

from tests.browser.support import PHONE, click
from tests.browser.tabs import Tabs

STATE = """() => [localStorage.length, sessionStorage.length, document.cookie, history.length,
  innerWidth, matchMedia("print, (prefers-color-scheme: dark)").matches, window.left]"""


@pytest.fixture
def tabs(browser, browser_context_args):
    return Tabs(browser, browser_context_args)


def test_a_tab_is_as_good_as_new_or_is_replaced(tabs):
    def opened():
        page = tabs.take()
        page.goto("/piles/")
        return page, page.evaluate(STATE)

    page, new = opened()
    click(page, "#example-2")
    page.fill("#move", "17")
    page.evaluate("localStorage.left = document.cookie = 'left=1'")
    page.set_viewport_size(PHONE)
    page.emulate_media(media="print", color_scheme="dark")
    page.route("**/piles/", lambda route: route.abort())
    tabs.give_back(page)
    assert opened() == (page, new)

    page.add_init_script("window.left = 1")
    tabs.give_back(page)
    other, state = opened()
    other.close()
    assert (page.is_closed(), state) == (True, new)
