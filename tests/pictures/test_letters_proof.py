"""The pictures of the letters' proof show each reason truly, and one thing at a time."""

import pytest

from solver.games.letters.rules import Letters
from tests.games.support import random_games, steps_of
from tests.pictures.support import phases
from tests.positions import record_of
from tests.reference_solver import ReferenceSolver
from webapp.app import create_app
from webapp.pictures import Controls, draw
from webapp.pictures.letters.graph import crossings, untangled
from webapp.shell.picture import picture

ANIMATED = Controls(animated=True)


@pytest.fixture(scope="module")
def written():
    with create_app().test_request_context():
        yield picture


def figures_of(record):
    return {key: step.figure for _chapter, key, step in steps_of(record)}


@pytest.mark.parametrize("text", ["a", "ab", "cac", "abacbab", "xyzx", "אבא"])
def test_every_row_of_the_stripes_is_stuck_and_a_third_letter_would_free_it(text):
    parts = draw(figures_of(record_of("letters", text))["alternates"], ANIMATED).parts
    for row in parts["rows"]:
        assert Letters(
            tuple(small_tile.letter for small_tile in (*row.known, row.forced))
        ).outcome()
        assert len(row.known) + len(row.blanks) == 5
    assert not Letters(tuple(small_tile.letter for small_tile in parts["freed"])).outcome()
    assert len({small_tile.look for small_tile in parts["freed"]}) == 3


def test_each_lock_shuts_before_the_letter_that_it_forces(written):
    shown = phases(written(figures_of(record_of("letters", "abacbab"))["alternates"], ANIMATED))
    assert shown[:7] == ["lock-3", "leave-3", "land-3", "row-4", "lock-4", "leave-4", "land-4"]
    assert shown[-1] == "stripes"


def test_the_letters_are_all_in_place_before_they_are_counted(written):
    shown = phases(written(figures_of(record_of("letters", "abacbab"))["moves"], ANIMATED))
    assert shown[:5] == ["pair", "delete-1", "delete-2", "delete-3", "stay"]
    assert shown[5:] == ["count-0", "count-1", "count-2", "verdict"]


def test_the_subtraction_dims_what_goes_and_names_the_winner_that_search_finds():
    search = ReferenceSolver()
    for record in random_games("letters", 40):
        figure, position = figures_of(record)["moves"], record.position
        parts, winner = draw(figure, ANIMATED).parts, search.verdict(position).winner
        start, _stay, go = parts["terms"]
        dimmed = {piece.small_tile.place for piece in start.pieces if piece.fading}
        assert dimmed == set(figure.go) & {piece.small_tile.place for piece in start.pieces}
        assert all(piece.player is position.to_move for piece in go.pieces[:1])
        assert (go.parity == "odd") == (winner is position.to_move)
        assert parts["verdict"] == f"{winner.other} is stuck, so {winner} wins"


def test_what_the_ends_say_of_the_length_is_said_only_of_stuck_strings():
    counts = draw(figures_of(record_of("letters", "abacbab"))["length"], ANIMATED).parts["counts"]
    assert [(len(count.small_tiles), count.caption) for count in counts] == [
        (5, "Stuck with equal ends: odd length"),
        (4, "Stuck with different ends: even length"),
    ]


def test_every_stuck_string_of_a_graph_is_in_a_row_of_the_loser():
    search = ReferenceSolver()
    for record in random_games("letters", 40):
        if figure := figures_of(record).get("graph"):
            parts = draw(figure, ANIMATED).parts
            stuck = {dict(parts["turns"])[node.y] for node in parts["nodes"] if node.is_stuck}
            assert stuck == {parts["loser"]} == {search.verdict(record.position).winner.other}


def test_untangling_a_graph_keeps_its_strings_and_crosses_fewer_lines():
    figure = figures_of(record_of("letters", "abacbab"))["graph"]
    layers = untangled(figure)
    assert list(map(sorted, layers)) == list(map(sorted, figure.layers))
    assert crossings(layers, figure.moves) < crossings(figure.layers, figure.moves)


def test_the_false_proof_is_doubted_but_its_flaw_is_not_given_away(written):
    html = written(figures_of(record_of("letters", "abc"))["argument"], ANIMATED)
    assert "Is this proof right?" in html
    assert not set("✓✗") & set(html)


@pytest.mark.parametrize("step", ["length&ask=1&answer=Even", "table&ask=1&answer=First"])
def test_a_released_link_with_a_right_answer_is_not_marked_wrong(step):
    link = f"/letters/explain?v=1&input=7+abacbab&chapter=parity&step={step}"
    page = create_app().test_client().get(link)
    assert page.status_code == 200
    assert "the answer is" not in page.text.lower()
