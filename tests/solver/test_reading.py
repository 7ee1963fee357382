"""Input as people bring it is read rightly, or refused with its place and cause."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import registry
from solver.errors import InputError
from solver.game import Start
from solver.piles.numbers import read_number
from solver.text import decode
from tests.positions import random_game

CLEAN = {"grid": "2 3\n.#.\n...\n", "piles": "5 2 6\n", "letters": "4\nabza\n"}
FULL_WIDTH = {code: code + 0xFEE0 for code in range(33, 127)} | {32: 0x3000}
SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "unmarked utf-16": lambda text: text.encode("utf-16-le"),
    "blank lines": lambda text: f"\n\n{text}".replace("\n", "\n \n").encode(),
    "indented": lambda text: f"\t{text}".replace("\n", "  \n    ").encode(),
    "non-breaking": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n").encode(),
    "windows non-breaking": lambda text: text.replace("\n", "\xa0\n").encode("cp1252"),
    "full-width": lambda text: text.translate(FULL_WIDTH).encode(),
    "title": lambda text: f"Sample Input 1\n{text}".encode(),
    "title with a button": lambda text: f"入力例 1 Copy\nCopy\n{text}".encode(),
    "title on the line": lambda text: f"Input: {text}".encode(),
    "fenced": lambda text: f"```\n{text}```\n".encode(),
    "spreadsheet": lambda text: (text.replace(" ", ",").replace("\n", ",,\n") + ",,\n").encode(),
}


def read(name, text):
    return registry.game(name).open(Start(text))


def rewritten(name, text):
    return registry.game(name).write(read(name, text)).input


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", registry.NAMES)
def test_every_way_of_saving_reads_the_same(name, saving):
    assert read(name, decode(SAVINGS[saving](CLEAN[name]))) == read(name, CLEAN[name])


@pytest.mark.parametrize(
    "text",
    [
        *("2 3 .#. ...", ".#.\n...", ".#. ...", "2\n3\n.#.\n...", "2x3\n.#.\n…", "2 3 . # . . . ."),
        *(
            ". # .\n. . .",
            ".\t#\t.\n.\t.\t.",
            "2,3\n.,#,.\n.,.,.",
            ".;#;.\n.;.;.",
            '".","#","."\n...',
        ),
    ],
)
def test_forms_of_a_board(text):
    assert read("grid", text).board.rows == (".#.", "...")


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        *((text, "5 2 6") for text in ("5,2,6", "5; 2; 6", "5\n2\n6", "5.0 +2 06")),
        *(
            (f"1 2 {billion}", "1 2 1000000000")
            for billion in (
                "10^9",
                "10 ** 9",
                "10⁹",
                "1e9",
                "1E+09",
                "1,000,000,000",
                "1 000 000 000",
                "1.000.000.000",
                "1_000_000_000",
            )
        ),
        ("2.5e8, 2×10⁸, 2^10", "250000000 200000000 1024"),
        ("1,200 300 400", "1200 300 400"),
        ("100,200,300", "100 200 300"),
        ("1 200, 3 400, 5", "1200 3400 5"),
        ("1,000,2,000,3,000", "1000 2000 3000"),
    ],
)
def test_forms_of_the_piles(text, sizes):
    assert rewritten("piles", text) == sizes


@pytest.mark.parametrize("text", ["10^12", "10¹²", "1e12", "1,000,000,000,000", "１０^１２"])
def test_forms_of_an_offer(text):
    assert read_number(text) == 10**12


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("ABzA", "abza"),
        ("4 abza", "abza"),
        ("input", "input"),
        ("Cafe\u0301", "café"),
        ("4\nCAFÉ", "café"),
        ("Straße", "straße"),
        ("ΣΟΦΟς", "σοφοσ"),
        ("ﬁn", "fin"),
        ("किताब", ("कि", "ता", "ब")),
        ("\u1112\u1161\u11ab글", "한글"),
    ],
)
def test_forms_of_a_string(text, word):
    assert read("letters", text).word == tuple(word)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("grid", " \n", "empty"),
        ("grid", "3 3\n...\n...", "Line 1: the size says 3 rows, but the board has 2"),
        ("grid", "2 3\n\n...\n..", "Line 4: row 2 has 2 cells, but the size says 3"),
        ("grid", "...\n..", "Line 2: row 2 has 2 cells, but row 1 has 3"),
        ("grid", "1 3\n.x.", "Line 2: cell 2 is “x”"),
        ("grid", "1 2\n#.", "Row 1, column 1 is an obstacle"),
        ("grid", "201 1", "limit is 200×200"),
        ("grid", "." * 201, "limit is 200×200"),
        ("grid", "0 3", "at least 1 row"),
        ("grid", ".,,.", "cell 2 is empty"),
        ("grid", ",.,.", "nothing before"),
        ("grid", ".,.;.,.", "one row or several"),
        ("grid", ".. ..\n.. ..", "one row or several"),
        ("piles", "5 2", "found 2 numbers"),
        ("piles", "5 2 6 7", "found 4 numbers"),
        ("piles", "5 2 6 100", "not clear"),
        ("piles", "1,500 2,500", "not clear"),
        ("piles", "1,050 2", "found 2 numbers"),
        ("piles", "5\n2\n5", "Line 3: piles 1 and 3 are both 5"),
        ("piles", "1 2 1000000001", "pile 3 is 1000000001"),
        ("piles", "1 −2 3", "pile 2 is -2"),
        ("piles", "1 2.5 3", "not a whole number"),
        ("piles", "1 2 3.000", "could be a decimal"),
        ("piles", "1 2 9^999999999", "too large"),
        ("letters", "5\nabza", "the length says 5, but the string has 4 letters"),
        ("letters", "abBa", "positions 2 and 3 are both “b”"),
        ("letters", "ée\u0301", "positions 1 and 2"),
        ("letters", "ab3a", "position 3 is “3”"),
        ("letters", "ab a", "position 3 is a space"),
        ("letters", "aba\nSecond", "Line 2: there must be just one string"),
        ("letters", "a" + "\u0301" * 9, "limit of 4 accents"),
        pytest.param("letters", "ab" * 500_001, "limit is 1,000,000", id="too long"),
    ],
)
def test_refusals_name_the_place_and_the_cause(name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)


def test_an_unknown_encoding_is_refused_not_guessed():
    with pytest.raises(InputError, match=r"Line 2.*Save the file as UTF-8"):
        decode("4\ncafé".encode("cp1252"))


NEAR_INPUT = st.lists(
    st.sampled_from(
        [*'.#…  \n\n\r\t,;"0123459e^*⁹²-abAßİǰŉ\u0301\u0345\ud800\0\x1a\x1c', "000", "Input"]
    )
).map("".join)


@pytest.mark.parametrize("name", registry.NAMES)
@given(text=st.text() | NEAR_INPUT)
def test_any_text_gives_a_position_that_survives_a_round_trip_or_a_message(name, text):
    try:
        position, message = read(name, text), ""
    except InputError as error:
        position, message = None, str(error)
    if position is None:
        assert message.encode().endswith(b".")
    else:
        assert read(name, rewritten(name, text)) == position


@given(st.binary())
def test_any_bytes_give_text_or_a_message(data):
    with suppress(InputError):
        assert isinstance(decode(data), str)


def test_every_letter_of_every_alphabet_survives_a_round_trip():
    # Ligatures are left out, because each stands for several letters.
    for letter in filter(
        str.isalpha, map(chr, (*range(0x3400), *range(0xA000, 0xAC10), *range(0xFB07, 0x11000)))
    ):
        position = read("letters", letter)
        assert read("letters", rewritten("letters", letter)) == position, hex(ord(letter))


@pytest.mark.parametrize("name", registry.NAMES)
def test_every_start_survives_a_round_trip(name):
    game, rng = registry.game(name), Random(1)
    for _ in range(200):
        start = random_game(name, rng, 0).start
        assert game.open(game.save(start)) == start
