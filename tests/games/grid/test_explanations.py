import re
from dataclasses import replace
from math import prod

from solver.games.grid.board import Cell
from solver.games.grid.presentation.figures import BoardFigure
from solver.games.grid.presentation.presenter import PRESENTER
from tests.games.support import CELL, random_games, steps_of, winner_of
from tests.positions import explained, record_of
from tests.reference_solver import ReferenceSolver


def cells_in(text):
    return [Cell.read(cell) for cell in re.findall(CELL, text)]


def test_the_grids_claims():
    checked = 0
    for record in random_games("grid", 80):
        grid, search = record.position, ReferenceSolver()

        def is_winning(cell, grid=grid, search=search):
            alone = replace(grid, pieces=(cell,))
            return search.winner(alone) is alone.to_move

        for chapter, key, step in steps_of(record):
            for cell, kind in re.findall(
                rf"({CELL})(?: is|, which is|, a) (winning|losing)", step.text
            ):
                assert is_winning(Cell.read(cell)) == (kind == "winning"), step.text
                checked += 1
            if chapter == "cells":
                cell, *named = cells_in(step.text)
                assert set(named) <= set(grid.targets(cell))
                assert ("no move" in step.text) == (not any(grid.targets(cell)))
                assert not step.question or (step.question.answer == "winning") == is_winning(cell)
            if chapter == "numbers":
                assert ("number 0:" in step.text) != is_winning(Cell.read(key))
            small = prod(len(list(grid.board.free_cells())) for _ in grid.pieces) < 2000
            if chapter == "line" and small and (claim := re.search(r"so (\w+) wins", step.text)):
                assert claim[1] == search.winner(grid)
            if claim := re.search(r"lasts (\d+)", step.text):
                assert int(claim[1]) == search.value(grid).distance
    assert checked > 500


def test_a_stride_goes_to_the_end_of_the_next_or_previous_row():
    chapter = explained(record_of("grid", "...... ###### #..... ......")).chapters[1]
    assert [
        chapter.keys[chapter.stride(chapter.keys.index(key), 1)] for key in ("4,6", "4,1", "3,2")
    ] == ["4,1", "3,2", "1,1"]
    assert chapter.keys[chapter.stride(chapter.keys.index("1,3"), -1)] == "3,2"


def test_the_commentary_advises_a_losing_cell_or_a_zero_exactly_when_one_wins():
    for record in random_games("grid", 80):
        grid = record.position
        if not record.over and len(grid.pieces) < 3:
            for you in (None, grid.to_move):
                text = PRESENTER.commentary(record, you, analysed=True)
                assert ("Move " in text) == (winner_of(grid) is grid.to_move), text


def test_no_cell_is_coloured_before_it_is_asked_about_or_loses_its_colour_again():
    for record in random_games("grid", 60):
        explanation, index, known = explained(record), 0, set()
        while index < len(explanation) and explanation.locate(index)[0].name != "table":
            step = explanation.step(index)
            if isinstance(figure := step.figure, BoardFigure):
                if step.question and figure.numbers == "none":
                    assert (figure.focus or figure.grid.pieces[0]) not in known, step.text
                settled = {c for c in figure.grid.board.free_cells() if figure.shade(c) != "."}
                assert known <= settled, step.text
                known = settled
            index = explanation.neighbour(index, 1)


def test_no_step_is_long():
    for record in random_games("grid", 30):
        for _chapter, _key, step in steps_of(record):
            assert len(step.text.split()) <= 35, step.text
