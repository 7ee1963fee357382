import re
from dataclasses import replace
from itertools import product
from random import Random

from solver.games.grid import strategy
from solver.games.grid.board import Cell
from solver.games.grid.presentation.presenter import PRESENTER
from solver.games.grid.presentation.reasons import Cause, colour_reasons, why_numbered
from tests.games.support import CELL, is_winning
from tests.positions import random_grid


def grids(count, pieces=1):
    rng = Random(4)
    return [random_grid(rng, pieces) for _ in range(count)]


def reasons():
    for grid in grids(80):
        for reason in colour_reasons(grid, grid.board.free_cells()):
            yield grid, reason


def test_every_reason_agrees_with_search():
    seen = set()
    for grid, reason in reasons():
        targets = tuple(grid.targets(reason.cell))
        losing = {target for target in targets if not is_winning(grid, target)}
        if not targets:
            assert reason.cause is (Cause.NO_MOVE_WINS if grid.misere else Cause.NO_MOVE_LOSES)
            assert reason.targets == ()
        elif losing:
            assert reason.cause is Cause.MOVE_TO_LOSING
            assert len(reason.targets) == 1
            assert reason.targets[0] in losing
        else:
            assert reason.cause is Cause.EVERY_MOVE_TO_WINNING
            assert reason.targets == (() if grid.piece.slides else targets)
        seen.add((reason.cause, len(reason.targets)))
    assert len(seen) == 7


def test_a_reasons_words_give_the_true_colour_and_name_its_cells():
    for grid, reason in reasons():
        text = str(reason.message)
        colour = "winning" if is_winning(grid, reason.cell) else "losing"
        assert text.startswith(f"{reason.cell} is {colour}:")
        assert list(map(Cell.read, re.findall(CELL, text))) == [reason.cell, *reason.targets]


def test_a_numbers_reason_claims_only_what_is_in_reach():
    for grid in grids(40, pieces=2):
        numbers = strategy.grundy(grid)
        for cell in grid.board.free_cells():
            claim, cause = why_numbered(grid, cell).split(": ")
            reached = {numbers[target] for target in grid.targets(cell)}
            assert claim == f"{cell} has Grundy number {numbers[cell]}"
            assert ("no move" in cause) == (not reached)
            *present, absent = list(map(int, re.findall(r"\d+", cause))) or [0]
            assert set(present) <= reached
            assert absent == numbers[cell] not in reached


def test_a_move_is_told_truly():
    for grid, who in product(grids(40), (None, "Ada")):
        for move in grid.legal_moves():
            origin, target = move
            colour = "winning" if is_winning(grid, target) else "losing"
            way = "right" if origin.row == target.row else "down"
            if origin.row != target.row and origin.column != target.column:
                way = "diagonally"
            plain, analysed = (
                PRESENTER.tell_move(grid, target.key, who, analysed=shown)
                for shown in (False, True)
            )
            assert plain == f"{who or 'You'} moved {way} to {target}."
            assert analysed == f"{who or 'You'} moved to {target}, a {colour} cell."


def test_the_reason_for_an_ending_fits_the_rules():
    for grid, misere, pieces in product(grids(10), (False, True), (1, 2)):
        stuck = next(cell for cell in grid.board.free_cells() if not any(grid.targets(cell)))
        reason = str(replace(grid, pieces=(stuck,) * pieces, misere=misere).outcome().reason)
        assert reason.startswith(f"{grid.to_move} cannot move")
        assert ("which wins" in reason, str(stuck) in reason) == (misere, pieces == 1)
