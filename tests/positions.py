"""Positions for tests: all the small ones, and seeded random ones."""

from itertools import permutations, product

from solver.core.game import Start
from solver.core.record import Record
from solver.games import catalogue
from solver.games.grid.board import Board
from solver.games.grid.presentation.examples import random_board
from solver.games.grid.rules import Grid, Piece
from solver.games.letters.rules import Letters
from solver.games.piles.rules import Piles, PileState
from solver.games.sticks.rules import Sticks, SticksRules
from solver.games.sticks.takes import ANY, Takes

GRID_RULES = list(product(Piece, (False, True)))


def record_of(name, text, moves=(), **settings):
    game = catalogue.game(name)
    return Record.replay(game, game.open(Start(text, settings)), moves)


def all_boards(height, width):
    for marks in product(".#", repeat=height * width - 1):
        cells = "." + "".join(marks)
        yield Board(tuple(cells[row * width : (row + 1) * width] for row in range(height)))


def all_words(length, alphabet="abcd"):
    words = [("a",)]
    for _ in range(length - 1):
        words = [(*word, letter) for word in words for letter in alphabet if letter != word[-1]]
    return words


def all_states(largest):
    for sizes in permutations(range(1, largest + 1), 3):
        yield from (PileState(sizes, locked) for locked in (None, 1, 2, 3))


def random_grid(rng, pieces=None):
    board = random_board(rng, rng.randint(1, 6), rng.randint(1, 6), rng.choice((0, 0.2, 0.4)))
    pieces = pieces or rng.choice((1, 1, 1, 2, 3))
    cells = tuple(rng.choices(list(board.free_cells())[:8], k=pieces))
    return Grid(board, cells, rng.choice(list(Piece)), pieces == 1 and rng.random() < 0.4)


def random_piles(rng):
    state = PileState(tuple(rng.sample(range(1, 10), 3)), rng.choice((None, 1, 2, 3)))
    return Piles(state, rng.randint(1, 4))


def random_letters(rng):
    return Letters(rng.choice(all_words(rng.randint(1, 8), rng.choice(("abc", "abcd")))))


def random_takes(rng, most):
    return Takes(tuple(sorted(rng.sample(range(1, most + 1), rng.randint(1, 4)))))


def random_sticks(rng):
    takes = ANY if rng.random() < 0.25 else random_takes(rng, 5)
    rules = SticksRules(takes, split=rng.random() < 0.35, misere=rng.random() < 0.35)
    count = rng.choice((1, 1, 2, 3))
    longest = (9 if rules.split else 18) // count + 1
    return Sticks(tuple(rng.randint(1, longest) for _ in range(count)), rules)


def random_game(name, rng, most_moves):
    """A small game, some random moves in."""
    game, presenter = catalogue.game(name), catalogue.teaching(name).presenter
    draw = {
        "grid": random_grid,
        "piles": random_piles,
        "letters": random_letters,
        "sticks": random_sticks,
    }.get(name)
    record = Record.replay(
        game, draw(rng) if draw else presenter.random_start(rng, game.open(game.start))
    )
    while len(record.moves) < most_moves and not record.over:
        record = record.play(rng.choice(list(record.position.moves_to_search())))
    return record


def is_quick_to_search(record):
    start = record.start
    return len(getattr(start, "pieces", ())) < 3 and getattr(start, "turns_left", 0) < 3


def explained(record):
    return catalogue.teaching(record.game.name).explain(record, {})


def thousand_turns():
    """The longest game of piles, from 1 2 3."""
    return [move for turn in range(1000) for move in ("1000000000000", str(turn % 2 + 1))]
