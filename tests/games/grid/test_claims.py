import re

import pytest

from solver.games import catalogue
from solver.games.grid.board import Cell
from solver.games.grid.puzzles.obstacle import blocked
from tests.games.support import CELL, assert_colours_are_true, is_winning, papers, winner_of


def assert_shades_are_true(figure):
    for cell in figure.grid.board.free_cells():
        mark = figure.shades[cell.row - 1][cell.column - 1]
        assert mark == ("W" if is_winning(figure.grid, cell) else "L")


@pytest.mark.parametrize("kind", catalogue.teaching("grid").kinds)
def test_the_grids_keys(kind):
    for puzzle, paper in papers("grid", kind):
        grid, figure, answer = puzzle.position, paper.answer_figure, paper.answer
        assert_shades_are_true(figure)
        assert_colours_are_true(figure.grid, answer)
        winning = {m.target for m in grid.legal_moves() if not is_winning(grid, m.target)}
        if kind in ("side", "moves"):
            assert {move.target for move in figure.good_moves} == winning
        if kind == "side":
            assert answer.startswith(f"{winner_of(grid)}.")
        if kind == "moves":
            assert set(map(Cell.read, re.findall(CELL, answer.split(".")[0]))) == winning
        if kind == "obstacle":
            assert re.findall("First|Second", paper.question) == [
                winner_of(grid),
                winner_of(grid).other,
            ]
            for choice in puzzle.task().scene(()).suggestions:
                feedback = puzzle.task().scene([choice.action]).feedback
                after = blocked(grid, Cell.read(choice.action))
                assert re.findall("First|Second", feedback) == [winner_of(after)]
                assert ("still" in feedback) == (winner_of(after) is winner_of(grid))
            reach = 1 if puzzle.level == 1 else 2
            assert set(map(Cell.read, re.findall(CELL, answer.split(".")[0]))) == {
                cell
                for cell in grid.board.free_cells()
                if max(cell) > reach and winner_of(blocked(grid, cell)) is not winner_of(grid)
            }
