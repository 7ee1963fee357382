import re

from solver.core.position import Player
from tests.games.piles.support import turns_needed
from tests.games.support import papers, winner_of


def test_the_piles_keys():
    for puzzle, paper in papers("piles", "within"):
        piles, offer = puzzle.position, re.match(r"Yes: offer (\d+)", paper.answer)
        assert winner_of(piles.play(offer[1]) if offer else piles) is (
            Player.FIRST if offer else Player.SECOND
        )
        assert f"First needs {turns_needed(piles.state)} turn" in paper.answer
    for puzzle, paper in papers("piles", "trap"):
        state, offer = puzzle.position.state, int(re.search(r"= (\d+)", paper.answer)[1])
        for after in (state.add(offer, pile) for pile in state.open_piles):
            assert turns_needed(after) == 1
            assert "{}, {} and {}".format(*after.abc) in paper.answer
    for puzzle, paper in papers("piles", "reply"):
        best, most, other, *fewest = map(int, re.findall(r"\d+", paper.answer))
        needs = [turns_needed(puzzle.position.play(str(pile)).state) for pile in (best, other)]
        assert needs == [most, sum(fewest)]
        assert most > sum(fewest)
