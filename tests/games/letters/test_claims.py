import re

from tests.games.support import papers, winner_of


def test_the_letters_keys():
    for puzzle, paper in papers("letters", "side"):
        winners = [winner_of(game.start) for game in puzzle.games]
        assert re.findall("First|Second", paper.answer.split(".")[0]) == winners
        assert [note.split(":")[0] for note in paper.answer_figure.notes] == winners
    for puzzle, paper in papers("letters", "deletable"):
        assert re.findall(r"\d+", paper.answer) == list(puzzle.position.moves_to_search())
