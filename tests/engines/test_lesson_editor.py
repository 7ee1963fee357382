"""The lesson's editor relies on the `formdata` event and on storage, in every engine."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.engines.tab import PATIENT
from webapp.learn.own.draft import DraftSlide, LessonDraft

# Selenium's WebKit driver calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

LABELS = "return [...document.querySelectorAll('#outline button')].map((each) => each.textContent)"


def test_an_old_link_to_a_lesson_opens_what_was_typed_and_moved_since(tab):
    def wait_for(*labels):
        WebDriverWait(tab.driver, PATIENT, poll_frequency=0.05).until(
            lambda driver: driver.execute_script(LABELS) == list(labels)
        )

    draft = LessonDraft("Monday", (DraftSlide("piles/", "one"), DraftSlide("piles/", "two")))
    tab.open(f"/learn/own/?lesson={draft.packed()}")
    tab.find("#open-lesson p:not([hidden])")
    old_link = tab.driver.current_url.removeprefix(tab.address)
    tab.find("textarea").send_keys("!")
    typed = tab.find("textarea").get_property("value")
    tab.find("#do-later").click()
    wait_for("two", typed)
    tab.open(old_link)
    wait_for("two", typed)
    assert ("!" in typed, tab.find("textarea").get_property("value")) == (True, typed)
