"""One tablet, passed from student to student."""

import pytest

from tests.classroom.support import (
    LOSES,
    RIGHT,
    WINS,
    WRONG,
    action_of,
    is_told,
    offered,
    part,
)
from tests.messages import says
from webapp.shell import limits


@pytest.fixture
def tablet(room):
    """Ann has voted on it, and Ben has it now."""
    tablet = room.join("Ann")
    tablet.anns_page = tablet.vote(WINS)
    tablet.post("leave")
    tablet.post("join", name="Ben")
    return tablet


def test_each_keeps_their_own_answers_and_can_take_it_back(room, tablet):
    assert is_told(tablet.get(), "class_cast_your_vote")
    tablet.vote(LOSES)
    assert room.sheet[1:] == [["Ann", "1", "1", RIGHT], ["Ben", "0", "1", WRONG]]
    choice = tablet.post("leave")
    assert part(choice, "sharers") == "Ann Ben"
    back = tablet.post("join", student=offered(choice, "student")[0])
    assert (part(back, "who"), "(2,1)" in part(back, "ballot")) == ("Ann", True)


def test_a_tab_left_open_neither_answers_for_the_next_student_nor_stays_behind(room, tablet):
    stale = tablet.client.post(action_of(tablet.anns_page), data={"answer": LOSES})
    assert (stale.status_code, room.sheet[2]) == (409, ["Ben", "0", "0", ""])
    assert part(tablet.follows(tablet.anns_page), "who") == "Ben"


def test_the_form_to_join_never_renames_and_a_double_tap_on_it_is_one_student(room):
    room.join("Ben")
    tablet = room.join("Ann")
    for _ in range(2):
        tablet.post("join", name="Ben", newcomer=1)
    assert [row[0] for row in room.sheet[1:]] == ["Ben", "Ann", "Ben (2)"]


def test_nobody_can_take_the_place_of_a_student_from_another_device(room, tablet):
    ann, _ben = offered(tablet.post("leave"), "student")
    assert room.stranger().post("join", student=ann).status_code == 403


def test_a_locked_class_lets_it_go_back_but_to_nobody_new(room, tablet):
    room.post("lead", is_locked=1)
    ann, _ben = offered(tablet.post("leave"), "student")
    assert tablet.post("join", name="Cy").status_code == 403
    assert part(tablet.post("join", student=ann), "who") == "Ann"


def test_removing_one_leaves_the_other_and_lets_in_nobody_new(room, tablet):
    room.remove("Ben")
    assert part(page := tablet.get(), "sharers") == "Ann"
    assert says(page, "device_was_removed")
    assert tablet.post("join", name="Ben again").status_code == 403
    assert room.sheet[1:] == [["Ann", "1", "1", RIGHT]]


def test_one_device_holds_only_a_few_students(room):
    phone = room.join()
    joins = [phone.post("join", name=f"Sam {n}", newcomer=1) for n in range(20)]
    assert room.state["joined"] == limits.STUDENTS_A_BROWSER
    assert says(joins[-1], "device_is_full")
