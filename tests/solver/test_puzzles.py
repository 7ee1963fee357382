from collections import Counter
from dataclasses import replace
from itertools import chain, combinations
from random import Random

import pytest

from solver.core.errors import InputError
from solver.core.game import Player
from solver.core.search import Search
from solver.games import catalogue
from solver.games.grid.puzzles import obstacle
from solver.games.piles import strategy
from solver.games.piles.rules import Piles
from solver.teaching.puzzle import LEVELS, Puzzle, duel, kinds
from tests.positions import GRID_RULES

KING = {"piece": "king", "misere": False}
ALL_RULES = [{"piece": piece.value, "misere": misere} for piece, misere in GRID_RULES]

pytestmark = pytest.mark.parametrize("level", LEVELS)


def drawn(name, kind_name, level, count, rules=(KING,)):
    kind, rng = kinds(catalogue.game(name))[kind_name], Random(level)
    puzzles = [
        Puzzle(kind, level, kind.draw(level, rng, rules[n % len(rules)])) for n in range(count)
    ]
    for puzzle in puzzles:
        assert kind.is_sound(puzzle)
        assert puzzle.scene().correct is None
        assert kind.paper(puzzle).answer.endswith(".")
    return puzzles


def played_well(puzzle, choice, side):
    """The scene after choosing a side and playing it as well as can be."""
    game, moves = puzzle.games[0].game, []
    while not (record := duel(game, puzzle.position, side, moves)).over:
        moves.append(game.best_move(record.position))
    return puzzle.scene([choice, *moves])


def assert_even(answers, kinds_of_answer):
    tally = Counter(answers)
    assert len(tally) >= kinds_of_answer
    assert max(tally.values()) / tally.total() < 1 / kinds_of_answer + 0.08


def test_grid_side(level):
    for puzzle in drawn("grid", "side", level, 24, ALL_RULES):
        truth = Search().verdict(puzzle.position)
        assert truth.moves_left > level
        for side in Player:
            assert played_well(puzzle, side.lower(), side).correct == (side is truth.winner)
    assert_even((p.games[0].verdicts[0].winner for p in drawn("grid", "side", level, 400)), 2)


def test_grid_colouring(level):
    for puzzle in drawn("grid", "colour", level, 12, ALL_RULES):
        grid, search = puzzle.position, Search()
        cells = list(grid.board.free_cells())[::-1]
        wins = [search.verdict(replace(grid, pieces=(c,))).winner is Player.FIRST for c in cells]

        def answer(colours, cells=cells):
            if level == 1:
                return ["winning" if colour else "losing" for colour in colours]
            return [
                *(c.key for c, win in zip(cells, colours, strict=True) if not win),
                "fill",
                "submit",
            ]

        assert puzzle.scene(answer(wins)).correct is True
        scene = puzzle.scene(answer([wins[0], not wins[1], *wins[2:]]))
        assert (scene.correct, scene.figure.crossed) == (False, {cells[1]})


def test_grid_winning_moves(level):
    for puzzle in drawn("grid", "moves", level, 12, ALL_RULES):
        grid, search = puzzle.position, Search()
        moves = list(grid.moves_to_search())
        winning = {m for m in moves if search.verdict(grid.play(m)).winner is Player.FIRST}
        for marks in chain(*(combinations(moves, size) for size in range(3))):
            scene = puzzle.scene([*marks, "submit"])
            assert scene.correct == (set(marks) == winning)
            assert scene.correct or scene.figure.trail
    papers = (p.kind.paper(p) for p in drawn("grid", "moves", level, 300))
    assert_even((paper.answer_figure.good_moves for paper in papers), 5)


def test_grid_obstacle(level):
    for puzzle in drawn("grid", "obstacle", level, 6, ALL_RULES):
        grid, marked = puzzle.position, []
        for cell in list(grid.board.free_cells())[1:]:
            if level > 1 and max(cell) <= 2:
                with pytest.raises(InputError, match="beside the start"):
                    puzzle.scene([cell.key])
                continue
            flips = (
                Search().verdict(obstacle.blocked(grid, cell)).winner
                is not Search().verdict(grid).winner
            )
            marked.append(puzzle.scene([cell.key]).correct)
            assert marked[-1] == flips
        assert 0 < sum(marked) <= len(marked) / 2


def test_piles_within(level):
    puzzles = drawn("piles", "within", level, 400)
    for puzzle in puzzles[:40]:
        possible = strategy.verdict(puzzle.position).winner is Player.FIRST
        assert puzzle.scene(["no"]).correct != possible
        assert played_well(puzzle, "yes", Player.FIRST).correct == possible
    assert_even((p.games[0].verdicts[0].winner for p in puzzles), 2)


def test_piles_trap_has_exactly_one_answer(level):
    for puzzle in drawn("piles", "trap", level, 10):
        piles = puzzle.position
        right = [offer for offer in piles.moves_to_search() if puzzle.scene([offer]).correct]
        assert len(right) == 1
        for pile in piles.stock.open_piles:
            after = piles.stock.add(int(right[0]), pile)
            assert Search().verdict(Piles(after, 1)).winner is Player.FIRST


def test_piles_reply(level):
    answers = []
    for puzzle in drawn("piles", "reply", level, 400):
        piles = puzzle.position
        lasts = {p: strategy.verdict(piles.play(p)).moves_left for p in piles.moves_to_search()}
        worse, better = sorted(lasts, key=lasts.get)
        assert [puzzle.scene([pile]).correct for pile in (worse, better)] == [False, True]
        answers.append((better, piles.stock.size(int(better)) > piles.stock.size(int(worse))))
    assert_even(answers, 6)


def test_letters_deletable(level):
    for puzzle in drawn("letters", "deletable", level, 30):
        right = list(puzzle.position.moves_to_search())
        inner = map(str, range(2, len(puzzle.position.word)))
        assert puzzle.scene([*right, "submit"]).correct is True
        for marks in ([], right[1:], inner):
            assert puzzle.scene([*marks, "submit"]).correct is False


def test_letters_side(level):
    puzzles = drawn("letters", "side", level, 80)
    for puzzle in puzzles:
        winners = [game.verdicts[0].winner for game in puzzle.games]
        assert puzzle.scene([winner.lower() for winner in winners]).correct is True
        assert puzzle.scene([winners[0].lower(), winners[1].other.lower()]).correct is False
    words = [game.start.word for puzzle in puzzles for game in puzzle.games]
    assert_even(((len(word) % 2, word[0] == word[-1]) for word in words), 4)


def test_no_one_obstacle_is_the_usual_answer(level):
    answers = Counter()
    for puzzle in drawn("grid", "obstacle", level, 150):
        grid = puzzle.position
        answers.update(obstacle.ways_to_name(grid, obstacle.answers(grid, level)))
    assert max(answers.values()) < 150 * 0.28
