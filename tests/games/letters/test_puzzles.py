import pytest

from solver.teaching.puzzle import LEVELS
from tests.games.support import assert_even, drawn

pytestmark = pytest.mark.parametrize("level", LEVELS)


def test_letters_deletable(level):
    for puzzle in drawn("letters", "deletable", level, 30):
        right = list(puzzle.position.moves_to_search())
        inner = map(str, range(2, len(puzzle.position.word)))
        assert puzzle.task().scene([*right, "submit"]).correct is True
        for marks in ([], right[1:], inner):
            assert puzzle.task().scene([*marks, "submit"]).correct is False


def test_letters_side(level):
    puzzles = drawn("letters", "side", level, 80)
    for puzzle in puzzles:
        winners = [game.winner(0) for game in puzzle.games]
        assert puzzle.task().scene([winner.lower() for winner in winners]).correct is True
        assert puzzle.task().scene([winners[0].lower(), winners[1].other.lower()]).correct is False
    words = [game.start.word for puzzle in puzzles for game in puzzle.games]
    assert_even(((len(word) % 2, word[0] == word[-1]) for word in words), 4)
