"""When the server fails, the page gives the server's own reason, and does not blame the network."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import FULL_DISK, click, fields
from tests.messages import message


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (FULL_DISK, "The disk is full."),
        ("Last Move is full. Wait a moment.", "Last Move is full."),
        ("<h1>502 Bad Gateway</h1>", None),
    ],
)
def test_a_fault_is_explained_and_can_be_tried_again(context, body, said):
    page = context.new_page()
    page.goto("/piles/")
    page.fill("#move", "17")
    page.route("**/piles/*", lambda route: route.fulfill(status=503, body=body), times=1)
    click(page, "#submit-move")
    expect(page.locator("#offline p:visible")).to_contain_text(said or message("server_error").text)
    click(page, "#retry")
    assert fields(page)["m"].startswith("17_")
