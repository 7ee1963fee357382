"""Each step's claim is read back from its words, and checked against exhaustive search."""

import io
import re
from dataclasses import replace
from math import prod
from random import Random

import pytest

from solver.core.game import Player
from solver.core.record import Record
from solver.core.search import Search
from solver.games import catalogue
from solver.games.grid.board import Cell
from solver.games.letters.rules import Letters
from solver.games.piles.rules import Piles, Stock
from solver.teaching.explanation import explain
from tests.positions import is_quick_to_search, random_game, record_of

CELL = r"\(\d+,\d+\)"
EDGES = [
    record_of("grid", "."),
    record_of("grid", ".", misere=True),
    record_of("grid", ".#. ##. ..."),
    record_of("grid", ".", pieces=["1,1", "1,1"]),
    record_of("piles", "1 2 3"),
    record_of("piles", "1 2 3", locked=3),
    record_of("piles", "1 3 4", locked=1),
    record_of("piles", "1 2 3", turns=1),
    record_of("piles", "1 2 3", ["1", "1"]),
    record_of("piles", "1 2 3", ["1000000000000", "3"]),
    record_of("piles", "1 2 1000000000", ["5"]),
    *(record_of("letters", text) for text in ("a", "ab", "aba", "abab", "abc" * 30)),
]


def steps_of(record):
    explanation = explain(record, {})
    return [(c.name, key, c.step(key)) for c in explanation.chapters for key in c.keys]


def random_games(name, count):
    rng = Random(1)
    return [random_game(name, rng, rng.randint(0, 3)) for _ in range(count)]


def cells_in(text):
    return [Cell.read(cell) for cell in re.findall(CELL, text)]


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_step_is_well_formed(name):
    for record in random_games(name, 40) + [r for r in EDGES if r.game.name == name]:
        explanation = explain(record, {})
        for index, (chapter, key, step) in enumerate(steps_of(record)):
            assert explanation.index(chapter, key) == index
            assert re.fullmatch(r"[A-Z(].*\.", step.text), step.text
            assert len(re.findall(r"\. [A-Z(]", step.text)) <= 1, step.text
            assert not re.search(r"None|\b1 (moves|turns|cells|calls)|  | [,.]", step.text), (
                step.text
            )
            assert not step.line or explanation.listing.line_number(step.line)
            if question := step.question:
                assert question.choices.count(question.answer) == 1 < len(question.choices)
            if game := step.game:
                assert (
                    Record.replay(game.game, game.game.open(game.game.save(game.start)), game.moves)
                    == game
                )


def test_the_grids_claims():
    checked = 0
    for record in random_games("grid", 80):
        grid, search = record.position, Search()

        def is_winning(cell, grid=grid, search=search):
            alone = replace(grid, pieces=(cell,))
            return search.verdict(alone).winner is alone.to_move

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
                assert not step.question or (step.question.answer == "Winning") == is_winning(cell)
            if chapter == "numbers":
                assert ("number 0:" in step.text) != is_winning(Cell.read(key))
            small = prod(len(list(grid.board.free_cells())) for _ in grid.pieces) < 2000
            if chapter == "line" and small and (claim := re.search(r"so (\w+) wins", step.text)):
                assert claim[1] == search.verdict(grid).winner
            if claim := re.search(r"lasts (\d+)", step.text):
                assert int(claim[1]) == search.verdict(grid).moves_left
    assert checked > 500


def test_the_piles_claims():
    search, checked = Search(), 0

    def wins_within(stock, turns):
        return search.verdict(Piles(stock, turns)).winner is Player.FIRST

    for record in random_games("piles", 24):
        for chapter, key, step in steps_of(record):
            for a, b, total in re.findall(r"(\d+) \+ (\d+) = (\d+)", step.text):
                assert int(a) + int(b) == int(total)
            for c, a, b, y in re.findall(r"2×(\d+) − (\d+) − (\d+) = (\d+)", step.text):
                assert 2 * int(c) - int(a) - int(b) == int(y)
            stock = getattr(step.figure, "piles", step.figure).stock
            if re.search(r"(is a|:|are) (the )?trap", step.text) and chapter != "limits":
                assert wins_within(stock, 1), step.text
                checked += 1
            if re.search("collides with|branch closes", step.text):
                assert stock.collided
            if key == "root":
                turns = int(re.search(r"within (\d)", step.text)[1])
                depths = [len(branch.path) for branch in step.figure.branches if not branch.offer]
                assert max(depths) == turns
                assert turns == 1 or not wins_within(stock, turns - 1)
            if chapter == "offer" and (claim := re.search(r"First wins in (\d)", step.text)):
                assert wins_within(stock, int(claim[1]))
                assert not wins_within(stock, int(claim[1]) - 1)
            if key == "need":
                assert not wins_within(Stock(stock.sizes), 2)
            if chapter == "limits" and step.figure.offer and key == "low":
                escape = stock.add(step.figure.offer, step.figure.landing[0])
                assert not wins_within(escape, 1)
    assert checked > 100


def test_the_letters_claims():
    search, checked = Search(), 0
    for record in random_games("letters", 150):
        letters = record.position
        for chapter, key, step in steps_of(record):
            if chapter == "letters" and key.isdigit():
                assert (" can go" in step.text) == (key in letters.moves_to_search())
            if chapter != "flaw":
                for winner in re.findall(r"(First|Second) win", step.text):
                    assert winner == search.verdict(letters).winner, step.text
                    checked += 1
            if claim := re.search(r"leaves “(\w+)”", step.text):
                assert step.game.position.word == tuple(claim[1]) == step.figure.word
            if claim := re.search(r"“(\w+)”, and (\w+) is stuck", step.text):
                assert step.game.over
                assert step.game.position == Letters(tuple(claim[1]), Player(claim[2]))
            for playout in getattr(step.figure, "playouts", ()):
                moves = [str(place) for _, place in playout.rows[:-1]]
                assert Record.replay(record.game, letters, moves).over
                assert playout.caption.startswith(f"{len(moves)} move")
    assert checked > 400


@pytest.mark.parametrize("name", ["grid", "letters"])
def test_the_lit_code_prints_the_winner_that_the_sentence_names(name, monkeypatch, capsys):
    for record in random_games(name, 40):
        (step,) = (step for _, _, step in steps_of(record) if step.line == "print(")
        monkeypatch.setattr("sys.stdin", io.StringIO(record.game.write(record.position).input))
        exec(explain(record, {}).listing.python, {})
        assert capsys.readouterr().out.split() == re.findall(r"so (\w+) wins", step.text)


def test_the_piles_explanation_ends_on_the_game_as_it_stands():
    search = Search()
    thrown_away = record_of("piles", "2 5 7", ["1"], turns=2, locked=3)
    for record in [*filter(is_quick_to_search, random_games("piles", 40)), thrown_away]:
        last = steps_of(record)[-1][2]
        winners = re.findall(r"(First|Second) (?:wins|has won)", last.text)
        assert winners == [search.verdict(record.position).winner], last.text
        assert last.figure.shows(record.position)


def test_no_step_adds_to_a_locked_pile():
    for locked, name in ((1, "a"), (2, "b"), (3, "c")):
        for chapter, _, step in steps_of(record_of("piles", "2 5 7", locked=locked)):
            if chapter == "mirror":
                assert not re.search(f"(Added|adds \\d+) to {name}\\b", step.text)
                assert step.figure.stock.locked not in step.figure.landing


def test_a_million_letters_take_a_bounded_number_of_steps():
    steps = steps_of(record_of("letters", "abc" * 333_333 + "a"))
    assert len(steps) < 60
    assert max(len(step.text) for _, _, step in steps) < 250


def test_a_stride_goes_to_the_end_of_the_next_or_previous_row():
    chapter = explain(record_of("grid", "...... ###### #..... ......"), {}).chapters[1]
    assert [
        chapter.keys[chapter.stride(chapter.keys.index(key), 1)] for key in ("4,6", "4,1", "3,2")
    ] == ["4,1", "3,2", "1,1"]
    assert chapter.keys[chapter.stride(chapter.keys.index("1,3"), -1)] == "3,2"
