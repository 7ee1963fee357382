"""Splits can leave thousands of rows. A page's work must not grow with their square."""

import re

import pytest

from solver.core.record import Record
from solver.games.sticks import GAME, strategy
from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.presentation.presenter import PRESENTER
from solver.games.sticks.presentation.stick_places import MOST_STICK_LINES
from solver.games.sticks.rules import Sticks, SticksRules
from solver.games.sticks.takes import ANY
from tests.messages import says
from tests.web.support import strict_app

SPLITS = [f"{row}:1@3" for row in range(1, 2001)]
LINK = f"/sticks/?input={10**18}&take=any&split=1&side=both&m={'_'.join(SPLITS)}"


@pytest.mark.parametrize("misere", [0, 1])
def test_the_longest_link_solves_few_positions_and_draws_few_rows(monkeypatch, misere):
    asked, is_winning = [], strategy.is_winning
    monkeypatch.setattr(strategy, "is_winning", lambda each: asked.append(1) or is_winning(each))
    page = strict_app().test_client().get(f"{LINK}&misere={misere}")
    assert says(page, "outlook_winner", winner="First")
    assert len(asked) < 500
    assert len(re.findall(r'class="stick-line\b', page.text)) == MOST_STICK_LINES
    assert page.text.count('class="xor-table-line') < MOST_STICK_LINES + 5
    assert says(page, "rows_left_out", first=1_942, last=2_001)


@pytest.mark.parametrize("row", [1, 100, 201])
def test_the_rows_that_are_drawn_hold_the_last_move_and_any_other_can_be_typed(row):
    start = Sticks((10**18,), SticksRules(ANY, split=True))
    record = Record.replay(GAME, start, [*SPLITS[:200], f"{row}:1"])
    figure = RowsFigure.after(record)
    first, *_, last = figure.drawn_rows
    assert first <= row <= last
    assert says(figure.omission, "rows_left_out", first=first, last=last, rows=201)
    assert "row" in [blank.name for blank in PRESENTER.blanks(Sticks((2,) * 201, start.rules))]
    assert not RowsFigure.after(record.until(MOST_STICK_LINES - 1)).omission
