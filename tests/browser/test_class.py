"""A teacher and several students, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.measures import off_screen, picture_overflow, smaller_text
from tests.browser.support import (
    ECHO_MILLISECONDS,
    PHONE,
    Network,
    cell,
    click,
    expect_message,
    press,
    settle,
    start_class,
    violations,
)
from tests.messages import message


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


def expect_turnout(page, answered, joined):
    expect_message(page.locator("#turnout"), "class_turnout", answered=answered, joined=joined)


def test_the_invitation_counts_who_has_joined_and_says_if_phones_cannot(page, join):
    start_class(page, "/grid/?input=...+...")
    expect(page.locator("#unreachable")).to_contain_text("--host 0.0.0.0")
    join("Ana"), join("Ben")
    expect_message(page.locator("#turnout"), "class_joined", n=2)
    assert violations(page) == []


def test_a_class_beats_the_computer_by_keyboard_and_clicker_with_no_barrier(page, join):
    start_class(page, "/grid/?input=...+...")
    ana, ben = join("Ana"), join("Ben")
    press(page, "PageDown")

    click(ben, cell("1,2"), cell("2,1"))
    ana.focus(cell("1,1"))
    press(ana, "ArrowDown", "Enter")
    expect_message(ana.locator("#ballot"), "class_vote_is_in", vote="↓ (2,1)")
    assert (violations(ana), off_screen(ana, "#figure, #ballot")) == ([], [])
    expect_turnout(page, 2, 2)
    expect(page.locator("#bars")).to_have_count(0)

    press(page, "PageDown")
    expect_message(ben.locator("#bars"), "class_your_bar")
    assert (violations(page), smaller_text(page, 24)) == ([], set())
    assert (off_screen(page, "#bars, #player"), picture_overflow(page) <= 1) == ([], True)
    press(page, "PageDown")
    expect(ana.locator("#announcer")).to_contain_text("(2,2)")
    click(ana, cell("2,3"))
    expect_message(page.locator("#do-forward"), "class_show_votes")
    press(page, "PageDown", "PageDown")
    expect_message(page.locator("#review"), "class_share_winning", share=100)
    expect_message(ben.locator("#sentence"), "slide_you_win")


def test_the_desk_hides_the_names_until_it_is_asked_for_them(page, join):
    start_class(page, "/grid/?input=...+...")
    phone = join("Ana")
    press(page, "PageDown")
    click(phone, cell("2,1"))
    expect_turnout(page, 1, 1)
    press(page, "PageDown")
    click(page, "#to-desk")
    expect_message(page.locator("#results"), "class_student_number", number=1)
    click(page, "#shows_names-1")
    expect(page.locator("#results")).to_contain_text("Ana")
    assert violations(page) == []


def test_a_dragged_offer_is_a_vote_and_outlasts_a_cut_network_and_a_reload(page, join):
    start_class(page, "/piles/?input=5+2+3")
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
    vote = message("class_vote_is_in", vote=message("offer_label", offer=int(offer)))
    expect_message(phone.locator("#ballot"), vote)
    phone.reload()
    expect_message(phone.locator("#ballot"), vote)
    expect_turnout(page, 1, 1)


def test_a_key_pauses_the_phones_and_lets_them_go_on(page, join):
    start_class(page, "/piles/")
    phone = join("Ana")
    press(page, "PageDown", "p")
    expect_message(phone.locator("h1"), "class_paused")
    press(page, "p")
    expect(phone.locator("#ballot")).to_be_visible()


def test_the_teachers_click_counts_just_after_a_vote_has_changed_the_screen(page, join):
    start_class(page, "/grid/?input=...+...")
    phone = join("Ana")
    click(page, "#do-forward")
    page.wait_for_timeout(ECHO_MILLISECONDS)
    click(phone, cell("2,1"))
    page.wait_for_selector("#turnout.full")
    page.click("#do-forward")
    settle(page)
    expect(page.locator("#bars")).to_be_visible()


def test_a_tablet_is_passed_on_and_the_last_slide_leads_to_both_students_results(page, join):
    start_class(page, "/learn/grid/14")
    tablet = join("Ann")
    other_tab = tablet.context.new_page()
    other_tab.goto(tablet.url)
    press(page, "PageDown")
    click(tablet, "#hand-A")
    expect_message(other_tab.locator("#ballot"), "class_vote_is_in")

    tablet.click("#rename summary")
    tablet.click("#rename form[action$='/leave'] button")
    expect(tablet.locator("#name")).to_have_value("")
    assert violations(tablet) == []
    tablet.fill("#name", "Ben")
    tablet.keyboard.press("Enter")
    expect_message(tablet.locator("#ballot"), "class_cast_your_vote")
    click(tablet, "#hand-B")
    expect_turnout(page, 2, 2)

    while page.locator("#do-forward").count():
        press(page, "PageDown")
    expect_message(page.locator("#questions"), "class_right_first_time", right=1, marked=2)
    expect(tablet.locator("#own-score")).to_be_visible()
    assert (violations(page), violations(tablet)) == ([], [])
    press(page, "PageUp")
    expect_message(page.locator("#do-forward"), "class_end_onward")
