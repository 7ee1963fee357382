from dataclasses import replace
from itertools import product
from random import Random

from solver.core.formatting import listed
from solver.games.grid import strategy
from solver.games.grid.presentation.presenter import PRESENTER
from solver.games.grid.presentation.reasons import Cause, colour_reasons, why_numbered
from tests.games.support import cell_claims, is_winning
from tests.messages import message, says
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
        true = [(cell, is_winning(grid, cell)) for cell in (reason.cell, *reason.targets)]
        assert cell_claims(reason.message) == true


def test_a_numbers_reason_claims_only_what_is_in_reach():
    for grid in grids(40, pieces=2):
        numbers = strategy.grundy(grid)
        for cell in grid.board.free_cells():
            reached, number = {numbers[target] for target in grid.targets(cell)}, numbers[cell]
            assert min(set(range(number + 2)) - reached) == number
            if not number:
                true = ["cell_number_zero" if reached else "cell_number_stuck"]
            else:
                true = [
                    message("cell_number_range", number=number, previous=number - 1),
                    message("cell_number_list", number=number, smaller=listed(range(number))),
                ]
            assert any(says(why_numbered(grid, cell), each, cell=cell) for each in true)


# By the rows and the columns that a move crosses, if any: as told of you, and of someone else.
WAYS = {
    (False, True): ("you_moved_right", "other_moved_right"),
    (True, False): ("you_moved_down", "other_moved_down"),
    (True, True): ("you_moved_diagonally", "other_moved_diagonally"),
}
COLOURS = {
    True: ("you_moved_to_winning", "other_moved_to_winning"),
    False: ("you_moved_to_losing", "other_moved_to_losing"),
}


def test_a_move_is_told_truly():
    for grid, who in product(grids(40), (None, "Ada")):
        for origin, target in grid.legal_moves():
            way = WAYS[origin.row != target.row, origin.column != target.column]
            for analysed, names in ((False, way), (True, COLOURS[is_winning(grid, target)])):
                told = PRESENTER.tell_move(grid, target.key, who, analysed=analysed)
                assert (
                    told
                    == message(names[bool(who)], cell=target, **({"who": who} if who else {})).text
                )


def test_the_reason_for_an_ending_fits_the_rules():
    for grid in grids(10):
        stuck = next(cell for cell in grid.board.free_cells() if not any(grid.targets(cell)))
        for misere, pieces, cause in (
            (False, 1, message("grid_stuck", cell=stuck)),
            (True, 1, message("grid_stuck_wins", cell=stuck)),
            (False, 2, "grid_all_stuck"),
            (True, 2, "grid_all_stuck_wins"),
        ):
            reason = replace(grid, pieces=(stuck,) * pieces, misere=misere).outcome().reason
            assert says(reason, cause, player=grid.to_move)
