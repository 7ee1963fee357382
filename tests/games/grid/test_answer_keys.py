import re
from functools import cache

import pytest

from solver.games import catalogue
from solver.games.grid.board import Cell
from solver.games.grid.puzzles.obstacle import blocked
from tests.games.support import CELL, assert_colours_are_true, is_winning, papers, winner_of
from tests.messages import fields_in, message, says


@cache
def papers_of(kind):
    return list(papers("grid", kind))


def winning_targets(grid):
    return {move.target for move in grid.legal_moves() if not is_winning(grid, move.target)}


def cells_listed(answer, name):
    listing = " ".join(claim["cells"] for claim in fields_in(answer, name))
    return set(map(Cell.read, re.findall(CELL, listing)))


@pytest.mark.parametrize("kind", catalogue.teaching("grid").kinds)
def test_a_keys_colours_are_true_in_its_picture_and_its_words(kind):
    for _, paper in papers_of(kind):
        figure = paper.answer_figure
        for cell in figure.grid.board.free_cells():
            assert figure.shade(cell) == ("W" if is_winning(figure.grid, cell) else "L")
        assert_colours_are_true(figure.grid, paper.answer)


@pytest.mark.parametrize("kind", ["side", "moves"])
def test_a_key_draws_every_winning_move(kind):
    for puzzle, paper in papers_of(kind):
        assert {move.target for move in paper.answer_figure.good_moves} == winning_targets(
            puzzle.position
        )


def test_a_key_names_the_side_that_wins():
    for puzzle, paper in papers_of("side"):
        assert paper.answer.startswith(message("key_side", player=winner_of(puzzle.position)).text)


def test_a_key_lists_every_winning_move():
    for puzzle, paper in papers_of("moves"):
        assert cells_listed(paper.answer, "grid_key_moves") == winning_targets(puzzle.position)


def test_the_question_of_an_obstacle_names_who_wins_now():
    for puzzle, paper in papers_of("obstacle"):
        winner = winner_of(puzzle.position)
        question = "obstacle_question" if puzzle.level == 1 else "obstacle_question_far"
        assert says(paper.question, question, winner=winner, loser=winner.other)


def test_an_obstacle_is_told_who_then_wins():
    for puzzle, _ in papers_of("obstacle"):
        grid, task = puzzle.position, puzzle.task()
        for choice in task.scene(()).suggestions:
            winner = winner_of(blocked(grid, Cell.read(choice.action)))
            told = (
                "obstacle_changes_nothing"
                if winner is winner_of(grid)
                else "obstacle_changes_winner"
            )
            assert says(task.scene([choice.action]).feedback, told, winner=winner)


def test_a_key_lists_every_obstacle_that_changes_the_winner():
    for puzzle, paper in papers_of("obstacle"):
        grid, reach = puzzle.position, 1 if puzzle.level == 1 else 2
        assert cells_listed(paper.answer, "grid_key_obstacles") == {
            cell
            for cell in grid.board.free_cells()
            if max(cell) > reach and winner_of(blocked(grid, cell)) is not winner_of(grid)
        }
