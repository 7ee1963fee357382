import re
from dataclasses import replace

import pytest

from solver.teaching.strip import Colour, StripFigure, StripWindow, sizes_near
from tests.pictures.support import motions, phases, with_key, with_role
from tests.positions import explained, record_of
from webapp.app import create_app
from webapp.pictures import Controls, draw
from webapp.pictures.strip.places import PITCH
from webapp.shell.picture import picture

APP = create_app()
STRIP = StripFigure.of(range(22), lambda size: size % 7 not in (0, 2))


def html(figure, **controls):
    with APP.test_request_context("/"):
        return str(picture(figure, Controls(**controls)))


def runs(figure, **controls):
    lines = with_role(draw(figure, Controls(**controls)).drawing, "strip-line")
    return [run for line in lines for run in line.content]


def shapes_with(role, drawn):
    return [shape for run in drawn for shape in with_role(run, role)]


@pytest.mark.parametrize("wanted", [[3], [10**18, 10**18 - 100], [500, 0, 250], range(400, 0, -7)])
def test_the_sizes_chosen_fit_a_line_and_keep_those_wanted_most(wanted):
    sizes = sizes_near(wanted, 12)
    assert set(wanted[:3]) <= set(sizes)
    assert min(sizes) >= 0
    assert len(sizes) + sum(size + 1 not in sizes for size in sizes) - 1 <= 12


def test_a_move_is_one_button_in_a_run_that_a_finger_can_use():
    figure = replace(STRIP, actions={7: "7", 10: "10"})
    assert re.findall(r'name="move" value="(\d+)"', html(figure, field="move")) == ["7", "10"]
    assert "<button" not in html(figure, field="move", printed=True)
    assert max(run.view.width for run in runs(figure, field="move")) <= 8 * PITCH


def test_a_hidden_cell_gives_nothing_away():
    page = html(STRIP.hiding(lambda _size: True))
    assert not re.search("win|los", page, re.IGNORECASE)


def test_a_mark_paints_a_hidden_cell_and_is_judged_on_a_shown_one():
    marks = dict.fromkeys((0, 1, 5), Colour.LOSING)
    run = runs(replace(STRIP.hiding(lambda size: size > 1), marks=marks))[0]
    tiles = [with_key(run, f"cell-{size}") for size in marks]
    # A tick or a cross is on its cell's right corner.
    badges = {b.x - 14: "wrong" if "no" in b.role else "right" for b in with_role(run, "badge")}
    assert [(tile.role.split()[1], badges.get(tile.x, "")) for tile in tiles] == [
        ("lose", "right"),
        ("win", "wrong"),
        ("lose", ""),
    ]


def test_every_move_has_an_arrowhead_on_its_cell_or_on_the_gap_that_hides_it():
    figure = StripFigure.of([*range(60, 65), *range(146, 151)]).holding(150, range(50, 150), 62)
    drawn = runs(figure)
    paths = "".join(heads.path for heads in shapes_with("heads", drawn))
    heads = set(map(int, re.findall(r"M(\d+)", paths)))
    # A gap is three dots, 10 apart.
    places = {int(re.match(r"M(\d+)", gap.path)[1]) + 10 for gap in shapes_with("gap", drawn)}
    assert len(places) == 2
    assert heads == places | {t.x for t in shapes_with("square", drawn) if t.key != "cell-150"}


def test_long_sizes_keep_their_last_digits_and_one_is_written_in_full():
    page = html(StripFigure.of([-3, 10**18 - 1, 10**18]).holding(10**18)).replace("\u202f", "")
    assert all(f">{label}<" in page for label in ("−3", "’99", "’00", 10**18))


def test_the_ring_makes_a_move_and_its_reply_before_the_arcs_return():
    figure = replace(STRIP.holding(3, [2, 0]), trail=(9, 8, 7))
    page = html(figure, fresh_moves=2)
    assert phases(page) == ["move", "reply", "arcs"]
    assert {first.x for _, first, _ in motions(page)} == {0, (8 - 3) * PITCH}
    assert not phases(html(figure))


def test_a_window_slides_before_the_next_cell_is_coloured():
    figure = replace(STRIP.holding(5, [1]), windows=[StripWindow(1, 4, slid_by=1)], fresh=[5])
    assert phases(html(figure, animated=True)) == ["slide", "arcs", "colour"]


def mex_step():
    explanation = explained(record_of("sticks", "6 9", take="1,3,4"))
    return explanation.step(explanation.index("numbers", "6"))


def test_a_number_joins_the_strip_only_once_the_others_are_ruled_out():
    assert phases(html(mex_step().figure, animated=True)) == [*["reach"] * 3, "mex", "colour"]


def test_no_number_is_struck_out_while_the_mex_is_asked_for():
    asked, told = mex_step().question.figure, mex_step().figure
    assert [len(with_role(draw(each, Controls()), "struck")) for each in (asked, told)] == [0, 3]
