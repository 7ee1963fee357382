"""The towers are true to their numbers, and a turn is told in order."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from solver.games.piles.presentation.figures import PilesFigure, offered, taken
from solver.games.piles.presentation.pile_names import pile_name
from solver.games.piles.presentation.presenter import PRESENTER
from solver.games.piles.rules import LARGEST_OFFER, PILES, PileState
from solver.teaching.move_review import Prospect, prospect
from tests.messages import says
from tests.pictures.support import (
    COMPUTER,
    EYES,
    THEMES,
    least_difference,
    motions,
    parts_in,
    phases,
    with_role,
)
from tests.positions import all_states, explained, record_of
from webapp.pictures import Controls, draw
from webapp.pictures.piles.marks import SMALLEST_VISIBLE

STATES = [
    PileState((5, 2, 6)),
    PileState((1, 2, 10**9)),
    PileState((1, 10**9 - 1, 10**9), locked=1),
    PileState((999_999_990, 999_999_995, 10**9)),
    PileState((5 * 10**14, 7, 5 * 10**14 - 3), locked=3),
]
TURN = ["hang", "choose", "drop", "unlock", "lock", "hide", "slide", "show", "scale", "marks"]
UNSCALED = [*TURN[:8], "marks", "rest"]


def picture_texts(page):
    return "\n".join(re.findall(r">([^<]+)</text>", page.text))


def after(client, link, move):
    return client.post(f"/piles/?{link}", data={"move": move}, headers={"X-Enhanced": "1"}).text


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("offer", [None, 1, 1000, LARGEST_OFFER])
@pytest.mark.parametrize("controls", [Controls(), Controls(projected=True), Controls(printed=True)])
def test_towers_are_sorted_linear_and_in_view_and_a_hidden_gap_is_magnified(state, offer, controls):
    parts = draw(replace(offered(state, offer), in_play=True), controls).parts
    towers, scale = parts["towers"], parts["scale"]
    assert [tower.pile for tower in towers] == state.by_size
    assert 0 <= scale.base < min(state.sizes)
    hidden = []
    for low, high in pairwise(towers):
        gap = state.size(high.pile) - state.size(low.pile)
        assert low.y - high.y == pytest.approx(gap * scale.unit, abs=0.11)
        hidden += [gap] * (gap * scale.unit < SMALLEST_VISIBLE)
    assert [
        int(re.sub(r"\D", "", magnifier.label.text)) for magnifier in parts["magnifiers"]
    ] == hidden
    for magnifier in parts["magnifiers"]:
        area = parts["area"]
        assert all(abs(magnifier.x - tower.x) > area.magnifier + area.tower / 2 for tower in towers)
    for tower in towers:
        assert int(re.sub(r"\D", "", tower.size.text)) == state.size(tower.pile)
        assert len(tower.blocks) == bool(offer and tower.pile != state.locked)
        for block in tower.blocks:
            assert block.height == pytest.approx(max(offer * scale.unit, 3), abs=0.11)
            assert block.y >= -parts["area"].room - 3
            assert int(re.sub(r"\D", "", tower.total[0].text)) == state.size(tower.pile) + offer


def test_a_gap_that_can_be_seen_on_paper_is_not_magnified():
    key = PilesFigure(PileState((38, 19, 18), locked=1), 39, (2, 3), rods=True)
    assert draw(key, Controls(printed=True)).parts["magnifiers"] == []


def test_only_equal_steps_are_a_staircase():
    for state in all_states(6):
        a, b, c = state.abc
        assert bool(draw(offered(state, None), Controls()).parts["stairs"].outline) == (
            b - a == c - b
        )


def test_an_offer_snaps_only_to_equal_piles_and_the_room_tells_nothing():
    units = {}
    for state in all_states(6):
        parts = draw(PilesFigure(state, in_play=True), Controls()).parts
        assert {(level_line.offer, level_line.pile) for level_line in parts["level_lines"]} == {
            (offer, pile)
            for offer in range(1, 20)
            for pile in state.open_piles
            if state.add(offer, pile).collided
        }
        assert units.setdefault(max(state.sizes), parts["scale"].unit) == parts["scale"].unit


def test_joined_rods_end_level_with_the_pile_that_they_would_make():
    state = PileState((7, 3, 9), locked=3)
    parts = draw(PilesFigure(state, 8, (1, 2), rods=True), Controls()).parts
    low, middle, top = parts["towers"]
    for tower, owners in ((low, [2, 1]), (middle, [1, 2])):
        own, other = tower.blocks
        assert [own.owner, other.owner] == owners
        assert own.y == pytest.approx(top.y, abs=0.11)
        assert other.y == pytest.approx(parts["scale"].y(state.size(tower.pile) + 8), abs=0.11)


@pytest.mark.parametrize(
    ("link", "move", "expected"),
    [
        ("input=7+3+9&locked=3", "8", UNSCALED),
        ("input=7+3+9&locked=3&side=second&m=8", "1", [*UNSCALED, "offer", "result"]),
        ("input=7+3+9&locked=3&side=both", "8", ["offer", "result"]),
        ("input=110+100+112&side=both&m=40", "1", TURN),
        ("input=110+100+112&side=second&m=40", "1", [*TURN, "offer", "result"]),
        ("input=7+3+9&side=both&m=1", "2", [*TURN[:5], "marks", "rest"]),
        ("input=3+7+11&locked=3", "4", [*TURN[:4], "marks", "rest"]),
    ],
)
def test_a_turn_is_told_in_order_and_briefly(client, link, move, expected):
    page = after(client, link, move)
    assert phases(page) == expected
    assert max(changes[-1][0].end for _, _, changes in motions(page)) <= 2200


@pytest.mark.parametrize(("offer", "overtaken"), [(1, []), (5, [1]), (8, [1, 3])])
def test_only_the_towers_that_are_overtaken_hide_their_labels(offer, overtaken):
    figure = taken(offered(PileState((7, 3, 9)), offer), 2)
    timelines = draw(figure, Controls(animated=True)).parts["turn"].towers
    assert [pile for pile in PILES if timelines[pile].labels] == overtaken


@pytest.mark.parametrize(("lock", "faint"), [("", 1), ("&locked=3", 0)])
def test_joined_rods_are_shown_faintly_on_the_tallest_pile_if_it_is_open(client, lock, faint):
    page = client.get(f"/piles/explain?input=7+3+9{lock}&chapter=mirror&step=letters").text
    assert page.count('class="offer faint"') == faint


def test_nothing_stretches_before_the_scale_changes(client):
    for _, first, changes in motions(after(client, "input=110+100+112&side=both&m=40", "1")):
        stretches = [first.stretch_y, *(keyframe.stretch_y for _, keyframe in changes)]
        for (phase, _), (old, new) in zip(changes, pairwise(stretches), strict=True):
            assert old == new or phase.name == "scale"


def test_each_turn_starts_in_the_scale_that_the_last_one_left():
    moves = ["5", "3", "15", "1", "9", "3"]
    figures = [
        PRESENTER.figure(record_of("piles", "5 2 6", moves[:made]), {}, analysed=True)
        for made in range(1, 7)
    ]
    scales = [draw(figure, Controls()).parts["scale"] for figure in figures]
    assert scales[0] == scales[1] != scales[2]
    assert len(set(scales[2:])) == 1
    assert [draw(figure.before, Controls()).parts["scale"] for figure in figures[1::2]] == scales[
        ::2
    ]


@pytest.mark.parametrize(
    ("side", "words"),
    [
        ("first", [("you_offered", {}), ("player_picked_pile", {"who": COMPUTER})]),
        ("second", [("player_offered", {"who": COMPUTER}), ("you_picked_pile", {})]),
        ("both", [("player_offered", {"who": "First"}), ("player_picked_pile", {"who": "Second"})]),
    ],
)
def test_the_picture_says_who_offered_and_who_picked(client, side, words):
    shown = picture_texts(client.get(f"/piles/?input=3+7+11&locked=3&m=4_1&side={side}"))
    (offered, by), (picked, picker) = words
    assert says(shown, offered, offer=4, **by)
    assert says(shown, picked, pile=1, **picker)


@pytest.mark.parametrize(
    ("side", "name", "fields"),
    [
        ("first", "picture_you_win", {}),
        ("second", "picture_winner", {"winner": COMPUTER}),
        ("both", "picture_winner", {"winner": "First"}),
    ],
)
def test_the_picture_says_who_won(client, side, name, fields):
    shown = picture_texts(client.get(f"/piles/?input=3+7+11&locked=3&m=4_1&side={side}"))
    assert says(shown, name, **fields)


def test_landed_rods_leave_only_brackets_of_their_own_length_and_colour():
    joined = PilesFigure(PileState((7, 3, 9), locked=3), 8, (1, 2), rods=True)
    for pile, other in ((1, 2), (2, 1)):
        parts = draw(taken(joined, pile), Controls()).parts
        assert not any(tower.blocks for tower in parts["towers"])
        assert parts["stairs"].rod_of == other
        assert [int(each.label.text) for each in parts["stairs"].step_marks] == [
            joined.rod(other)
        ] * 2


def tree_at(key):
    explanation = explained(record_of("piles", "5 2 6"))
    return draw(explanation.step(explanation.index("tree", key)).figure, Controls())


def test_the_tree_dims_the_branches_that_the_chosen_one_has_left():
    tree = tree_at("2,3")
    lit = [node for node in tree.shapes if node not in with_role(tree, "dimmed")]
    clicks = [getattr(part, "click", None) for node in lit for part in parts_in(node)]
    assert [click.move for click in clicks if click] == ["root", "2", "2,3"]


def test_the_main_button_leaps_over_the_other_branches(client):
    assert says(client.get("/piles/explain?input=5+2+6&chapter=tree&step=2,3"), "skip_branches")


def test_each_branch_of_the_tree_names_the_pile_that_was_picked():
    replies = [node.shapes[:3] for node in tree_at("root").shapes if with_role(node, "edge")]
    assert len(replies) == 13
    for edge, name, frame in replies:
        pile = int(frame.click.move[-1])
        assert (edge.role, name.text) == (f"edge pile-{pile}", pile_name(pile))


def test_the_offers_to_vote_on_are_not_all_as_good_as_the_best():
    record = record_of("piles", "5 2 6")
    prospects = {prospect(record, choice.action) for choice in PRESENTER.choices(record.position)}
    assert prospects == {Prospect.WINS, Prospect.WINS_MORE_SLOWLY}


def test_an_opened_link_is_still_and_its_piles_have_their_colours(client):
    page = client.get("/piles/?input=7+3+9&m=8_1").text
    assert phases(page) == []
    assert f'<span class="pile-name pile-1">{pile_name(1)}</span>' in page


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("chapter=mirror&step=images", ["rod", "rod", "result"]),
        ("chapter=mirror&step=formula", ["lift", "swap", "result"]),
        ("chapter=mirror&step=low", [*TURN[1:8], "carry", "marks", "rest"]),
        ("chapter=tree&step=root", ["turn"] * 3),
        ("chapter=tree&step=3&answer=Not+yet", []),
    ],
)
def test_the_proof_moves_in_order(client, step, expected):
    page = client.get(f"/piles/explain?input=7+3+9&{step}", follow_redirects=True)
    assert (page.status_code, phases(page.text)) == (200, expected)


def test_a_slow_offer_is_marked_only_with_the_analysis():
    record = record_of("piles", "7 3 9", ["5", "1"], locked=3)
    for analysed in (True, False):
        parts = draw(PRESENTER.figure(record, {}, analysed=analysed), Controls()).parts
        assert list(parts["escape"].words) == [1] * analysed
        assert (parts["stairs"] is not None) == analysed


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("eye", EYES)
def test_the_piles_colours_differ_to_every_eye(theme, eye):
    assert least_difference([f"pile-{pile}" for pile in PILES], theme, eye) >= 10


def test_the_verdict_says_that_it_was_the_offer_that_lost(client):
    page = client.get("/piles/explain?input=37+11+100&m=5&turns=3&chapter=limits&step=verdict")
    assert says(page, "could_have_won_before_offer", offer=5)
    assert says(page, "cannot_win_after_offer", offer=5)
