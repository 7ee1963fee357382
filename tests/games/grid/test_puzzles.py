from collections import Counter
from dataclasses import replace
from itertools import chain, combinations

import pytest

from solver.core.position import Player
from solver.games.grid.puzzles import obstacle
from solver.teaching.puzzle import LEVELS
from tests.games.support import assert_even, drawn, played_well
from tests.messages import refused
from tests.positions import GRID_RULES
from tests.reference_solver import ReferenceSolver

ALL_RULES = [{"piece": piece.value, "misere": misere} for piece, misere in GRID_RULES]


pytestmark = pytest.mark.parametrize("level", LEVELS)


def test_grid_side(level):
    for puzzle in drawn("grid", "side", level, 24, ALL_RULES):
        truth = ReferenceSolver().value(puzzle.position)
        winner = truth.winner(Player.FIRST)
        assert truth.distance > level
        for side in Player:
            assert played_well(puzzle, side.lower(), side).correct == (side is winner)
    assert_even((p.games[0].winner(0) for p in drawn("grid", "side", level, 400)), 2)


def test_grid_colouring(level):
    for puzzle in drawn("grid", "colour", level, 12, ALL_RULES):
        grid, search = puzzle.position, ReferenceSolver()
        cells = list(grid.board.free_cells())[::-1]
        wins = [search.winner(replace(grid, pieces=(c,))) is Player.FIRST for c in cells]

        def answer(colours, cells=cells):
            if level == 1:
                return ["winning" if colour else "losing" for colour in colours]
            return [
                *(c.key for c, win in zip(cells, colours, strict=True) if not win),
                "fill",
                "submit",
            ]

        assert puzzle.task().scene(answer(wins)).correct is True
        scene = puzzle.task().scene(answer([wins[0], not wins[1], *wins[2:]]))
        assert (scene.correct, scene.figure.crossed) == (False, {cells[1]})


def test_grid_winning_moves(level):
    for puzzle in drawn("grid", "moves", level, 12, ALL_RULES):
        grid, search = puzzle.position, ReferenceSolver()
        moves = list(grid.moves_to_search())
        winning = {m for m in moves if search.winner(grid.play(m)) is Player.FIRST}
        for marks in chain(*(combinations(moves, size) for size in range(3))):
            scene = puzzle.task().scene([*marks, "submit"])
            assert scene.correct == (set(marks) == winning)
            assert scene.correct or scene.figure.trail
    papers = (p.task().paper() for p in drawn("grid", "moves", level, 300))
    assert_even((paper.answer_figure.good_moves for paper in papers), 5)


def test_grid_obstacle(level):
    for puzzle in drawn("grid", "obstacle", level, 6, ALL_RULES):
        grid, marked = puzzle.position, []
        for cell in list(grid.board.free_cells())[1:]:
            if level > 1 and max(cell) <= 2:
                with refused("obstacle_beside_the_start"):
                    puzzle.task().scene([cell.key])
                continue
            flips = ReferenceSolver().winner(
                obstacle.blocked(grid, cell)
            ) is not ReferenceSolver().winner(grid)
            marked.append(puzzle.task().scene([cell.key]).correct)
            assert marked[-1] == flips
        assert 0 < sum(marked) <= len(marked) / 2


def test_no_one_obstacle_is_the_usual_answer(level):
    answers = Counter()
    for puzzle in drawn("grid", "obstacle", level, 150):
        grid = puzzle.position
        answers.update(obstacle.ways_to_name(grid, obstacle.answers(grid, level)))
    assert max(answers.values()) < 150 * 0.28
