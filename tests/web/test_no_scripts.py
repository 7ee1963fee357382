"""With no scripts, a button that leaves the position as it is leaves a half-typed move too."""

import re

import pytest

from tests.web.support import fields_of, link_of

BUNDLE = "/sticks/?input=1000&take=any"


@pytest.mark.parametrize(
    ("link", "button", "form", "box"),
    [
        ("/piles/", "do-hint", "entry", "move"),
        ("/piles/", "toggle-show", "entry", "move"),
        (BUNDLE, "do-hint", "blanks", "blank-"),
        ("/learn/piles/3", "do-hint", "entry", "entry"),
    ],
)
def test_a_half_typed_move_stays_in_its_box_and_is_not_made(client, link, button, form, box):
    page = client.get(link)
    name = re.search(f'<input[^>]* name="({box}[a-z]*)"', page.text)[1]
    assert re.search(f'<button id="{button}"[^>]* form="(.*?)"', page.text)[1] == form
    sent = dict([button.split("-")]) | {"box": form, name: "17"}
    after = client.post(link_of(page), data=sent, follow_redirects=True)
    assert re.search(f'<input[^>]* name="{name}"[^>]* value="17"', after.text)
    assert link_of(after) != link_of(page)
    assert not fields_of(link_of(after)).keys() & {"m", "a"}
