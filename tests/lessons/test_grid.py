"""Each slide's claims, against search."""

from dataclasses import replace
from itertools import product

from solver.games.grid import GAME
from solver.games.grid.board import Cell
from solver.games.grid.presentation.examples import SAMPLES
from solver.games.grid.rules import Grid
from solver.lessons.course import grid
from tests.games.support import SEARCH, is_winning, winner_of
from tests.lessons.support import is_answered
from tests.messages import winners_in
from tests.positions import all_boards


def position(make):
    return make().task.record.position


def outcomes(make):
    """Who wins after each move, and in how many more."""
    start = position(make)
    after = {move: start.play(move) for move in start.moves_to_search()}
    return {move: (SEARCH.winner(p), SEARCH.value(p).distance) for move, p in after.items()}


def assert_shades_are_true(figure):
    for cell in figure.grid.board.free_cells():
        assert figure.shade(cell) in (".", "LW"[is_winning(figure.grid, cell)])


def assert_fate(make, can_win, options):
    task, start = make().task, position(make)
    assert is_answered(task, "answer_i_can_win" if can_win else "answer_i_will_lose")
    assert (winner_of(start) is start.to_move) == can_win
    assert [winner for winner, _ in outcomes(make).values()] == options
    assert task.figure.shade(start.pieces[0]) == "."
    for figure in (task.figure, *(each.figure for each in task.answers)):
        assert_shades_are_true(figure)


def test_four_cells():
    assert outcomes(grid.four_cells) == {"1,2": ("First", 2)}


def test_five_cells():
    assert outcomes(grid.five_cells) == {"1,2": ("Second", 3)}


def test_a_choice():
    assert outcomes(grid.a_choice) == {
        "1,2": ("Second", 1),
        "2,2": ("Second", 1),
        "2,1": ("First", 2),
    }


def test_an_obstacle():
    assert outcomes(grid.an_obstacle) == {"1,2": ("First", 4), "2,1": ("Second", 3)}


def test_a_boast():
    assert {winner for winner, _ in outcomes(grid.a_boast).values()} == {"Second"}


def test_both_sides():
    assert position(grid.both_sides).board == position(grid.the_corner).board


def test_the_corner():
    assert_fate(grid.the_corner, False, [])


def test_one_step_back():
    assert_fate(grid.one_step_back, True, ["First"])


def test_no_good_move():
    assert_fate(grid.no_good_move, False, ["Second"] * 3)


def test_colour_it():
    questions = grid.colour_it().task.questions
    start = position(grid.colour_it)
    assert [each.figure.focus for each in questions] == list(start.board.free_cells())[::-1]
    for question in questions:
        cell = question.figure.focus
        assert is_answered(
            question, "grid_answer_winning" if is_winning(start, cell) else "grid_answer_losing"
        )
        assert question.figure.shade(cell) == "."
        for figure in (question.figure, question.right.figure):
            assert_shades_are_true(figure)


def test_use_the_colours():
    assert_shades_are_true(grid.use_the_colours().task.scene(()).figure)
    assert winner_of(position(grid.use_the_colours)) == "First"


def test_unaided():
    assert position(grid.unaided) in map(GAME.open, SAMPLES)


def test_the_program():
    task = grid.the_program().task

    def table(code, board):
        names = {"input": iter(GAME.write(Grid(board)).input.splitlines()).__next__, "print": str}
        exec(task.listing.python.replace(task.right.label, code), names)
        return names["win"]

    for board in all_boards(2, 3):
        truth = {(*cell,): is_winning(Grid(board), cell) for cell in board.free_cells()}
        assert table(task.right.label, board) == truth
        assert not any(table("any(options)", board).values())
        assert table("all(options)", board).get((2, 3), True)


def test_two_losing_cells():
    assert is_answered(grid.two_losing_cells().task, "grid_answer_never")
    for start in map(Grid, all_boards(3, 3)):
        for cell in start.board.free_cells():
            assert is_winning(start, cell) or all(is_winning(start, c) for c in start.targets(cell))


def test_homework_colours():
    assert_shades_are_true(grid.homework_colours().task.paper().answer_figure)


def test_homework_move():
    (good,) = (
        move for move, (winner, _) in outcomes(grid.homework_move).items() if winner == "First"
    )
    assert f"({good})" in grid.homework_move().task.paper().answer


def test_homework_winner():
    winner = winner_of(position(grid.homework_winner))
    assert winners_in(grid.homework_winner().task.paper().answer) == {winner}


def test_homework_why():
    start = position(grid.homework_why)
    for row, column in product((1, 3, 5), repeat=2):
        here = replace(start, pieces=(Cell(row, column),))
        assert winner_of(here) == "Second"
        for target in here.targets(here.pieces[0]):
            copied = Cell(2 * target.row - row, 2 * target.column - column)
            assert copied in here.targets(target)
