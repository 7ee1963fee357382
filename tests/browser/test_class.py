"""A teacher and several students, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.measures import off_screen, picture_overflow, smaller_text
from tests.browser.support import Network, cell, click, press, settle, violations

PHONE = {"width": 360, "height": 640}


@pytest.fixture
def join(page, browser, browser_context_args):
    """Gives a student's phone, in the class that the teacher's page has open."""
    contexts, faults = [], []

    def joined(name):
        contexts.append(browser.new_context(**browser_context_args | {"viewport": PHONE}))
        phone = contexts[-1].new_page()
        phone.on("pageerror", lambda error: faults.append(error))
        phone.goto(page.url)
        phone.keyboard.type(f"{name}\n")
        expect(phone.locator("#who")).to_have_text(name)
        return phone

    yield joined
    for context in contexts:
        context.close()
    assert faults == []


def start(page, link):
    page.goto(link)
    click(page, "#share")
    page.get_by_role("button", name="Start a class").click()
    page.wait_for_selector(".class-invitation")


def test_a_class_beats_the_computer_by_keyboard_and_clicker_with_no_barrier(page, join):
    start(page, "/grid/?input=...+...")
    expect(page.locator("#unreachable")).to_contain_text("--host 0.0.0.0")
    ana, ben = join("Ana"), join("Ben")
    expect(page.locator("#turnout")).to_have_text("2 have joined")
    assert violations(page) == []
    press(page, "PageDown")

    click(ben, cell("1,2"), cell("2,1"))
    ana.focus(cell("1,1"))
    press(ana, "ArrowDown", "Enter")
    expect(ana.locator("#ballot")).to_contain_text("Your vote is in: ↓ (2,1)")
    assert (violations(ana), off_screen(ana, "#figure, #ballot")) == ([], [])
    expect(page.locator("#turnout")).to_have_text("2 of 2 have answered")
    expect(page.locator("#bars")).to_have_count(0)

    press(page, "PageDown")
    expect(ben.locator("#bars")).to_contain_text("(you)")
    assert (violations(page), smaller_text(page, 24)) == ([], set())
    assert (off_screen(page, "#bars, #player"), picture_overflow(page) <= 1) == ([], True)
    press(page, "PageDown")
    expect(ana.locator("#announcer")).to_contain_text("(2,2)")
    click(ana, cell("2,3"))
    expect(page.locator("#do-forward")).to_have_text("Show the votes →")
    press(page, "PageDown", "PageDown")
    expect(page.locator("#review")).to_contain_text("100% chose a winning move")
    expect(ben.locator("#sentence")).to_contain_text("You win!")

    click(page, "#to-desk")
    expect(page.locator("#results")).to_contain_text("Student 1")
    click(page, "#shows_names-1")
    expect(page.locator("#results")).to_contain_text("Ana")
    assert violations(page) == []


def test_a_dragged_offer_is_a_vote_and_outlasts_a_cut_network_and_a_reload(page, join):
    start(page, "/piles/?input=5+2+3")
    phone = join("Ana")
    press(page, "PageDown")
    network = Network(phone)
    handle = phone.locator("#board .handle").first.bounding_box()
    x, y = handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] - 4
    phone.mouse.move(x, y)
    phone.mouse.down()
    phone.mouse.move(x, y - 50, steps=4)
    phone.mouse.up()
    offer = phone.input_value("#entry input[name=entry]")
    network.cut()
    click(phone, "#entry button.primary")
    expect(phone.locator("#reconnecting")).to_be_visible()
    network.restore()
    expect(phone.locator("#ballot")).to_contain_text(f"offer {int(offer)}.")
    phone.reload()
    expect(phone.locator("#ballot")).to_contain_text(f"offer {int(offer)}.")
    expect(page.locator("#turnout")).to_have_text("1 of 1 have answered")

    press(page, "p")
    expect(phone.locator("h1")).to_have_text("Eyes to the front")
    press(page, "p")
    expect(phone.locator("#ballot")).to_be_visible()


def test_the_teachers_click_counts_just_after_a_vote_has_changed_the_screen(page, join):
    start(page, "/grid/?input=...+...")
    phone = join("Ana")
    click(page, "#do-forward")
    page.wait_for_timeout(450)
    click(phone, cell("2,1"))
    page.wait_for_selector("#turnout.full")
    page.click("#do-forward")
    settle(page)
    expect(page.locator("#bars")).to_be_visible()


def test_a_tablet_is_passed_on_and_the_last_slide_leads_to_both_students_results(page, join):
    start(page, "/learn/grid/14")
    tablet = join("Ann")
    other_tab = tablet.context.new_page()
    other_tab.goto(tablet.url)
    press(page, "PageDown")
    click(tablet, "#hand-A")
    expect(other_tab.locator("#ballot")).to_contain_text("Your vote is in")

    tablet.click("#rename summary")
    tablet.get_by_role("button", name="Pass this device").click()
    expect(tablet.locator("#name")).to_have_value("")
    assert violations(tablet) == []
    tablet.fill("#name", "Ben")
    tablet.keyboard.press("Enter")
    expect(tablet.locator("#ballot")).to_contain_text("Cast your vote")
    click(tablet, "#hand-B")
    expect(page.locator("#turnout")).to_have_text("2 of 2 have answered")

    while page.locator("#do-forward").count():
        press(page, "PageDown")
    expect(page.locator("#questions")).to_contain_text("1 of 2 right first time")
    expect(tablet.locator("#own-score")).to_be_visible()
    assert (violations(page), violations(tablet)) == ([], [])
    press(page, "PageUp")
    expect(page.locator("#do-forward")).to_have_text("End the class →")
