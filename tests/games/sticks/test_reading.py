import pytest

from solver.core.errors import IllegalMoveError
from solver.games.sticks import GAME
from solver.games.sticks.takes import read_takes
from tests.messages import message, refused
from tests.positions import record_of


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        *((text, (3, 5, 7)) for text in ("3 5 7", "3,5,7", "3, 5, 7,", "3;5;7", "[3, 5, 7]")),
        *(
            (text, (3, 5, 7))
            for text in ("3\r\n5\r\n7\r\n", "3\t5\t7", "３　５　７", '"3","5","7"')
        ),
        ("3 0 5", (3, 5)),
        ("0", ()),
        *((text, (10**18,)) for text in ("10^18", "1e18", "10¹⁸", "10 ** 18")),
        *((text, (10**6, 5)) for text in ("1,000,000 5", "1 000 000 5")),
        ("1,000", (1_000,)),
        ("1,500 2,500", (1_500, 2_500)),
        ("10 500", (10, 500)),
    ],
)
def test_rows_as_people_write_them(text, rows):
    assert record_of("sticks", text).start.rows == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no_rows_given"),
        ("3 five", message("not_a_number", text="five")),
        ("2.5", "not_whole"),
        ("3 -1", "row_out_of_range"),
        (str(10**18 + 1), "row_out_of_range"),
        ("1 " * 21, message("too_many_rows", n=21, limit=20)),
        ("100,200", "rows_ambiguous"),
        ("3\n3 5 7", "row_or_count"),
        ("9" * 20_000, message("input_too_long", limit=10_000)),
    ],
)
def test_refused_rows(text, cause):
    with refused(cause):
        record_of("sticks", text)


@pytest.mark.parametrize(
    ("standard", "spellings"),
    [
        ("1-3", ["1,2,3", "1 2 3", "3,1,2,2", "1 to 3", "1..3", "1–3", "1 - 3", "１－３", "1〜3"]),
        ("1,3,4", ["1, 3 or 4", "{1, 3, 4}", "1;3-4", "1、3、4", "1, 3, and 4."]),
        ("1-3,6", ["１ー３、６", "1〜3または6"]),
        ("1-3,7", ["7 1-3"]),
        ("any", ["ANY", " Any number "]),
    ],
)
def test_takes_as_people_write_them(standard, spellings):
    assert {str(read_takes(text)) for text in (standard, *spellings)} == {standard}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "takes_empty"),
        ("0-3", message("take_out_of_range", most=100)),
        ("101", "take_out_of_range"),
        ("1-" + "9" * 900, "take_out_of_range"),
        ("3-1", "range_backwards"),
        ("-1", "takes_unreadable"),
        ("1.5", "takes_unreadable"),
        ("1," * 600, message("takes_too_long", most=1000)),
    ],
)
def test_refused_takes(text, cause):
    with refused(cause):
        read_takes(text)


@pytest.mark.parametrize(
    ("move", "spelled", "rows"),
    [
        ("2:2", "2:2", "2 3 7"),
        ("1:2", "1:2", "5 7"),
        ("2:2@1", "2:2@1", "2 3 7"),
        (" 2 : 2 @ 2", "2:2@2", "2 1 2 7"),
        ("2:2@4", "2:2", "2 3 7"),
    ],
)
def test_what_is_left_on_each_side_takes_the_rows_place(move, spelled, rows):
    record = record_of("sticks", "2 5 7", [move], split=True)
    assert (record.moves, GAME.write(record.position).input) == ((spelled,), rows)


@pytest.mark.parametrize(
    ("move", "split", "cause"),
    [
        ("3:1", False, message("no_such_row", row=3)),
        ("0:1", False, message("no_such_row", row=0)),
        (
            "2:4",
            False,
            message("take_not_allowed", takes=message("takes_range", least=1, most=3), taken=4),
        ),
        ("2:0", False, message("take_not_allowed", taken=0)),
        ("1:3", False, message("row_too_short", n=2)),
        ("2:1@2", False, "take_from_the_end"),
        ("2:2@5", True, message("row_too_short", n=5)),
        ("2:2@0", True, message("row_too_short", n=5)),
    ],
)
def test_illegal_moves(move, split, cause):
    with refused(cause, IllegalMoveError):
        record_of("sticks", "2 5", [move], split=split)
