"""What the games' tests share in checking words and puzzles against search."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from solver.games import catalogue
from solver.games.grid.board import Cell
from solver.teaching.puzzle import LEVELS, Puzzle
from tests.positions import GRID_RULES, explained, random_game
from tests.reference_solver import ReferenceSolver

CELL = r"\(\d+,\d+\)"


SEARCH = ReferenceSolver()


def winner_of(position):
    return SEARCH.winner(position)


def is_winning(grid, cell):
    return winner_of(replace(grid, pieces=(cell,))) is grid.to_move


def assert_colours_are_true(grid, text):
    for cell, kind in re.findall(rf"({CELL})(?: is|, which is|, a) (winning|losing)", text):
        assert is_winning(grid, Cell.read(cell)) == (kind == "winning"), text


def papers(name, kind_name):
    kind, rng = catalogue.teaching(name).kinds[kind_name], Random(3)
    for number, (piece, misere) in enumerate(GRID_RULES * 3):
        level = LEVELS[0 if name == "piles" else number % 2]
        puzzle = Puzzle(kind, level, kind.draw(level, rng, {"piece": piece, "misere": misere}))
        yield puzzle, puzzle.task().paper()


def steps_of(record):
    explanation = explained(record)
    return [(c.name, key, c.step(key)) for c in explanation.chapters for key in c.keys]


def random_games(name, count):
    rng = Random(1)
    return [random_game(name, rng, rng.randint(0, 3)) for _ in range(count)]


KING = {"piece": "king", "misere": False}


def drawn(name, kind_name, level, count, rules=(KING,)):
    kind, rng = catalogue.teaching(name).kinds[kind_name], Random(level)
    puzzles = [
        Puzzle(kind, level, kind.draw(level, rng, rules[n % len(rules)])) for n in range(count)
    ]
    for puzzle in puzzles:
        assert kind.is_sound(puzzle)
        assert puzzle.task().scene(()).correct is None
        assert puzzle.task().paper().answer.endswith(".")
    return puzzles


def played_well(puzzle, choice, side):
    """The scene after choosing a side and playing it as well as can be."""
    task, actions = puzzle.task(), (choice,)
    while (scene := task.scene(actions)).correct is None:
        assert scene.turn.position.to_move is side
        actions += (scene.turn.game.best_move(scene.turn.position),)
    return scene


def assert_even(answers, kinds_of_answer):
    tally = Counter(answers)
    assert len(tally) >= kinds_of_answer
    assert max(tally.values()) / tally.total() < 1 / kinds_of_answer + 0.08
