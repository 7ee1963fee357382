"""Load starts the game that is in the box, whatever was on the board."""

import pytest

from tests.web.support import fields_after


@pytest.mark.parametrize("tab", ["", "explain"])
@pytest.mark.parametrize(
    ("name", "text", "rest"),
    [
        ("piles", "37 11 100", "m=152_3"),
        ("piles", "37 11 100", "locked=3"),
        ("letters", "5 abcde", "m=2_2&at=1"),
        ("grid", "2 3 .#. ...", "m=2.1"),
        ("grid", "2 3 .#. ...", "pieces=2.2"),
        ("sticks", "7", "m=1:3"),
    ],
)
def test_the_same_input_again_gives_its_own_start(client, tab, name, text, rest):
    after = fields_after(client, f"/{name}/{tab}?input={text}&{rest}", f"box=input&text={text}")
    assert (after["input"], after.keys() & {"m", "at", "pieces", "locked"}) == (text, set())
