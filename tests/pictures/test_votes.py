"""A count of votes looks like no other mark on any game's board."""

import re
from itertools import islice

import pytest

from solver.core.game import Start
from solver.core.record import Record
from solver.games import catalogue
from solver.teaching.puzzle import Puzzle
from tests.games.from_file.support import SOURCES, opened
from tests.web.support import strict_app
from webapp.pictures import Controls
from webapp.shell.picture import picture

FILES = SOURCES | {"strip": "start = 9\ndef moves(n): return range(max(0, n - 3), n)"}
BOARDS = {
    "grid": Start("... ... ..."),
    "letters": Start("abcabc"),
    "piles": Start("5 2 6"),
    "sticks": Start("3 5", {"take": "any"}),
    "chomp": Start(""),
    "euclid": Start("3 7"),
    "strip": Start("9"),
}


def drawn(name, texts, **controls):
    bundle = opened(FILES[name])[0] if name in FILES else catalogue.bundle(name)
    record = Record.replay(bundle.game, bundle.game.open(BOARDS[name]))
    moves = list(islice(record.position.moves_to_search(), len(texts)))
    if texts[0].isdigit():
        controls["shares"] = dict.fromkeys(moves, 0.5)
    view = {option.name: option.default for option in bundle.game.options_in("view")}
    figure = bundle.teaching.presenter.figure(record, view, analysed=False)
    with strict_app().test_request_context():
        tags = dict(zip(moves, texts, strict=True))
        return picture(figure, Controls("move", tags=tags, **controls))


@pytest.mark.parametrize("name", BOARDS)
def test_each_count_has_a_person_beside_it_and_no_letter_has(name):
    counted = re.findall(
        r'class="[\w-]+ votes"(?:(?!votes).)*?<path .*?>(\d+)<', drawn(name, ["17", "28"])
    )
    assert sorted(counted) == ["17", "28"]
    assert " votes" not in drawn(name, ["A", "B"])


def test_the_letters_heat_map_has_no_number_that_is_not_a_count():
    kind = catalogue.teaching("letters").kinds["deletable"]
    game = catalogue.game("letters")
    games = (Record.replay(game, game.open(Start("abcabcab"))),)
    figure = Puzzle(kind, 1, games).task().scene(()).figure
    votes = Controls(tags={"2": "5", "5": "3"}, shares={"2": 1, "5": 0.6}, is_heat_map=True)
    with strict_app().test_request_context():
        asked, shown = (
            re.findall(r">(\d+)</text>", picture(figure, c)) for c in (Controls(), votes)
        )
    assert (asked, shown) == (list("234567"), ["5", "3"])
