"""What play and the answer keys say is read back from its words, and checked against search."""

import re
from dataclasses import replace
from random import Random

import pytest

from solver.core.game import Player
from solver.core.search import Search
from solver.games import catalogue
from solver.games.grid.board import Cell
from solver.games.grid.puzzles.obstacle import blocked
from solver.games.piles.rules import Piles
from solver.teaching import review
from solver.teaching.coach import coach
from solver.teaching.puzzle import LEVELS, Puzzle, kinds
from tests.positions import GRID_RULES, is_quick_to_search, random_game

CELL = r"\(\d+,\d+\)"
SEARCH = Search()


def winner_of(position):
    return SEARCH.verdict(position).winner


def is_winning(grid, cell):
    return winner_of(replace(grid, pieces=(cell,))) is grid.to_move


def assert_colours_are_true(grid, text):
    for cell, kind in re.findall(rf"({CELL})(?: is|, which is|, a) (winning|losing)", text):
        assert is_winning(grid, Cell.read(cell)) == (kind == "winning"), text


def games(name, most_moves):
    rng = Random(2)
    drawn = (random_game(name, rng, rng.randint(0, most_moves)) for _ in range(100))
    return list(filter(is_quick_to_search, drawn))


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_the_standing(name):
    for record in games(name, 2):
        if record.over:
            continue
        position, truth = record.position, SEARCH.verdict(record.position)
        text = coach(record.game).standing(position)
        assert text.startswith(f"{truth.winner} wins"), text
        for claim in re.findall(r"player to move (wins|loses)|from a (winning|losing) cell", text):
            assert ("win" in "".join(claim)) == (truth.winner is position.to_move), text
        for number, unit in re.findall(r"in (\d+) (move|turn)", text):
            moves = truth.moves_left
            assert int(number) == (moves if unit == "move" else (moves + 1) // 2), text
        if facts := re.search(r"length is (\w+) \((\d+)\) and the ends (are equal|differ)", text):
            word = position.word
            assert facts.groups() == (
                "odd" if len(word) % 2 else "even",
                str(len(word)),
                "are equal" if word[0] == word[-1] else "differ",
            )


@pytest.mark.parametrize("name", ["grid", "piles"])
def test_what_is_said_of_each_move(name):
    for record in games(name, 8):
        guide = coach(record.game)
        for entry in record.entries():
            had_win, has_win = (winner_of(p) is entry.player for p in (entry.before, entry.after))
            criticism = review.criticism(record, entry)
            assert criticism.startswith("gave the win away") == (had_win and not has_win)
            assert not criticism.startswith("wins more slowly" if not has_win else "loses sooner")
            prospect = review.prospect(record.until(entry.number - 1), entry.move)
            assert prospect.startswith("wins" if has_win else "loses")
            if re.search("Hope for a slip|loses to best play", nudge := guide.nudge(entry.before)):
                assert not had_win, nudge
            elif entry.player is Player.FIRST or name == "grid":
                assert had_win, nudge
            told = guide.tell_move(entry.before, entry.move, analysed=True)
            assert_colours_are_true(entry.before, told)


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_which_move_decided_a_game(name):
    for record in filter(lambda game: game.over and game.moves, games(name, 30)):
        winners, text = list(map(winner_of, record.positions)), review.decision(record)
        if claim := re.match(r"Move (\d+), (\w+)’s", text):
            number = int(claim[1])
            assert winners[number - 1] == claim[2] not in winners[number:], text
        else:
            assert set(winners) == {re.search(": (First|Second)", text)[1]}, text


def papers(name, kind_name):
    kind, rng = kinds(catalogue.game(name))[kind_name], Random(3)
    for number, (piece, misere) in enumerate(GRID_RULES * 3):
        level = LEVELS[0 if name == "piles" else number % 2]
        puzzle = Puzzle(kind, level, kind.draw(level, rng, {"piece": piece, "misere": misere}))
        yield puzzle, kind.paper(puzzle)


def assert_shades_are_true(figure):
    for cell in figure.grid.board.free_cells():
        mark = figure.shades[cell.row - 1][cell.column - 1]
        assert mark == ("W" if is_winning(figure.grid, cell) else "L")


@pytest.mark.parametrize("kind", kinds(catalogue.game("grid")))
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
            assert paper.question.startswith(f"{winner_of(grid)} wins")
            reach = 1 if puzzle.level == 1 else 2
            assert set(map(Cell.read, re.findall(CELL, answer.split(".")[0]))) == {
                cell
                for cell in grid.board.free_cells()
                if max(cell) > reach and winner_of(blocked(grid, cell)) is not winner_of(grid)
            }


def turns_needed(stock):
    if stock.collided:
        return 0
    return next((n for n in (1, 2) if winner_of(Piles(stock, n)) is Player.FIRST), 3)


def test_the_piles_keys():
    for puzzle, paper in papers("piles", "within"):
        piles, offer = puzzle.position, re.match(r"Yes: offer (\d+)", paper.answer)
        assert winner_of(piles.play(offer[1]) if offer else piles) is (
            Player.FIRST if offer else Player.SECOND
        )
        assert f"First needs {turns_needed(piles.stock)} turn" in paper.answer
    for puzzle, paper in papers("piles", "trap"):
        stock, offer = puzzle.position.stock, int(re.search(r"= (\d+)", paper.answer)[1])
        for after in (stock.add(offer, pile) for pile in stock.open_piles):
            assert turns_needed(after) == 1
            assert "{}, {} and {}".format(*after.abc) in paper.answer
    for puzzle, paper in papers("piles", "reply"):
        best, most, other, *fewest = map(int, re.findall(r"\d+", paper.answer))
        needs = [turns_needed(puzzle.position.play(str(pile)).stock) for pile in (best, other)]
        assert needs == [most, sum(fewest)]
        assert most > sum(fewest)


def test_the_letters_keys():
    for puzzle, paper in papers("letters", "side"):
        winners = [winner_of(game.start) for game in puzzle.games]
        assert re.findall("First|Second", paper.answer.split(".")[0]) == winners
        assert [note.split(":")[0] for note in paper.answer_figure.notes] == winners
    for puzzle, paper in papers("letters", "deletable"):
        assert re.findall(r"\d+", paper.answer) == list(puzzle.position.moves_to_search())
