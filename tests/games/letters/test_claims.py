import re

from tests.games.support import papers, winner_of


def test_the_letters_keys():
    for puzzle, paper in papers("letters", "side"):
        winners = [winner_of(game.start) for game in puzzle.games]
        assert re.findall("First|Second", paper.answer.split(".")[0]) == winners
        assert [note.split(":")[0] for note in paper.answer_figure.notes] == winners
    for puzzle, paper in papers("letters", "deletable"):
        assert re.findall(r"\d+", paper.answer) == list(puzzle.position.moves_to_search())


def test_what_five_in_a_row_says_of_each_string():
    for puzzle, paper in papers("letters", "side"):
        answers = []
        for game, note in zip(puzzle.games, paper.answer_figure.notes, strict=True):
            word, winner = game.start.word, winner_of(game.start)
            ends = "equal" if word[0] == word[-1] else "differ"
            assert note.endswith(f"{len(word)} letters, ends {ends}")
            for side in (winner.other, winner):
                feedback = puzzle.task().scene([*answers, side.lower()]).feedback
                assert re.findall(r"(First|Second) wins", feedback) == [winner]
            answers.append(winner.lower())
