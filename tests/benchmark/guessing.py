"""How well one fixed cell does at "Change the winner", beside a cell picked at random."""

from collections import Counter
from random import Random
from statistics import mean

from solver.games.grid.puzzles import obstacle
from solver.teaching.puzzle import LEVELS

PUZZLES = 1000


def fixed_cell():
    for level in LEVELS:
        rng, hits, chances = Random(level), Counter(), []
        for _ in range(PUZZLES):
            grid = obstacle.KIND.draw(level, rng, {"piece": "king", "misere": False})[0].start
            answers = obstacle.answers(grid, level)
            hits.update(obstacle.ways_to_name(grid, answers))
            chances.append(len(answers) / len(obstacle.allowed_cells(grid, level)))
        best, chance = max(hits.values()) / PUZZLES, mean(chances)
        yield best <= chance, f"level {level}: best fixed cell {best:.0%}; random cell {chance:.0%}"
