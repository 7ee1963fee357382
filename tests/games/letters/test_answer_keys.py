import re

from tests.games.support import papers, winner_of
from tests.messages import fields_in, says, winners_in


def test_a_key_lists_the_winners_in_order():
    for puzzle, paper in papers("letters", "side"):
        (claim,) = fields_in(paper.answer, "letters_key_winners")
        assert re.findall("First|Second", claim["winners"]) == [
            winner_of(game.start) for game in puzzle.games
        ]


def test_a_key_notes_each_strings_length_ends_and_winner():
    for puzzle, paper in papers("letters", "side"):
        for game, note in zip(puzzle.games, paper.answer_figure.notes, strict=True):
            word = game.start.word
            name = "letters_note_equal" if word[0] == word[-1] else "letters_note_differ"
            assert says(note, name, n=len(word), winner=winner_of(game.start))


def test_a_key_lists_the_letters_that_can_go():
    for puzzle, paper in papers("letters", "deletable"):
        assert re.findall(r"\d+", paper.answer) == list(puzzle.position.moves_to_search())


def test_either_bet_on_a_string_is_told_its_true_winner():
    for puzzle, _ in papers("letters", "side"):
        answers = []
        for winner in (winner_of(game.start) for game in puzzle.games):
            for side in (winner.other, winner):
                assert winners_in(puzzle.task().scene([*answers, side.lower()]).feedback) == {
                    winner
                }
            answers.append(winner.lower())
