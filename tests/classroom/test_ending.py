"""Ending a class, and finding it again."""

import time

import pytest

from solver.games import catalogue
from solver.lessons.course import LESSONS
from tests.classroom.support import (
    LOSES,
    MENDED,
    RIGHT,
    WINS,
    WRONG,
    Class,
    offered,
    part,
)
from tests.messages import fields_in, message, says
from tests.sets import seeded_link
from webapp.app import create_app
from webapp.learn.own.draft import DraftSlide, LessonDraft


def test_an_ended_class_shows_its_results(room):
    right, wrong = room.voters(WINS, LOSES)
    ended = room.post("lead", has_ended=1)
    one, two = (message("class_student_number", number=number).text for number in (1, 2))
    assert part(ended, "results").endswith(f"{one} 1/1 ✓ {two} 0/1 ✗")
    scores = [fields_in(each.get(), "class_own_score") for each in (right, wrong)]
    assert scores == [[{"right": 1, "marked": 1}], [{"right": 0, "marked": 1}]]


def test_an_ended_class_takes_nothing_more(room):
    _right, wrong = room.voters(WINS, LOSES)
    room.post("lead", has_ended=1)
    refused = wrong.send(answer=WINS), room.send("close"), room.stranger().post("join")
    assert [each.status_code for each in refused] == [409, 409, 403]
    assert (room.state["ended"], room.sheet[2][3]) == (True, WRONG)


def test_it_opens_again_where_it_was_but_a_vote_whose_mark_was_seen_is_final(room):
    (student,) = room.voters(LOSES)
    room.post("lead", has_ended=1)
    assert part(room.post("lead", has_ended=0), "bars") == "1 → (1,2)"
    assert student.send(answer=WINS).status_code == 409
    room.send("lead", do="back")
    student.vote(WINS)
    assert room.sheet[1][3] == MENDED


@pytest.mark.parametrize("has_ended", [0, 1])
def test_results_and_delete_outlast_the_games_file(tmp_path, monkeypatch, has_ended):
    monkeypatch.setenv("LASTMOVE_DATA", str(tmp_path))
    monkeypatch.setattr(catalogue, "FILES", {})
    (file := tmp_path / "mine.py").write_text("start = 4\ndef moves(n): return range(n)[-2:]")
    catalogue.add_file(file)
    room = Class(create_app(), "/mine/")
    (student,) = room.voters("3")
    room.send("close")
    room.post("lead", has_ended=has_ended)
    catalogue.FILES.clear()
    room.client.application = student.client.application = create_app()
    assert room.table == [["1", "1", RIGHT]]
    if has_ended:
        assert says(student.get(), "class_own_score", right=1, marked=1)
    else:
        assert says(cause := part(room.get(), "missing-game"), "class_game_is_gone")
        assert part(student.get(), "cause") == cause
    assert (room.post("delete").status_code, room.get().status_code) == (200, 404)


def test_ending_puts_no_names_on_the_projector(room):
    room.join("Zebedee")
    room.post("lead", shows_names=1)
    room.second_device().post("lead", has_ended=1)
    assert "Zebedee" not in room.get().text


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("/learn/grid/3", LESSONS["grid"].title),
        ("/letters/?input=abcab", catalogue.game("letters").title),
        ("/piles/explain", message("activity_why", game=catalogue.game("piles").title).text),
        ("/letters/lab", message("activity_rule", game=catalogue.game("letters").title).text),
        (
            seeded_link("grid", count=2),
            message("activity_puzzles", game=catalogue.game("grid").title).text,
        ),
        (f"/learn/own/1?lesson={LessonDraft('<i>7B', (DraftSlide('grid/'),)).packed()}", "<i>7B"),
    ],
)
def test_the_list_gives_each_class_its_lesson_and_its_day(app, link, title, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: time.mktime((2031, 3, 4, 9, 5, 0, 0, 0, -1)))
    room = Class(app, link)
    student = room.join()
    room.post("lead", has_ended=1)
    start = f"{title} Tue, Mar 4 · 9:05 AM · {room.path[-6:-3]} {room.path[-3:]}"
    teachers, students = message("class_results_of", n=1), message("class_see_my_result")
    assert part(room.client.get("/class"), "classes") == f"{start} {teachers.text}"
    assert part(student.client.get("/class"), "classes") == f"{start} {students.text}"


def test_removing_a_student_asks_first_and_says_what_will_be_lost(room):
    room.voters(WINS)
    room.post("lead", shows_names=1)
    assert offered(room.get("/desk"), "remove") == []
    question = room.get("/remove?student=1")
    assert says(question, "class_removal_erases", name="Voter 1", n=1)
    assert room.state["joined"] == 1
    room.remove("Voter 1")
    assert room.state["joined"] == 0
