"""Ending a class, and finding it again."""

import time

import pytest

from solver.games import catalogue
from tests.classroom.support import LOSES, WINS, Class, offered, part
from tests.sets import seeded_link
from webapp.app import create_app
from webapp.learn.own.draft import DraftSlide, LessonDraft


def test_an_ended_class_shows_its_results_and_takes_nothing_more(room):
    right, wrong = room.voters(WINS, LOSES)
    ended = room.post("lead", has_ended=1)
    assert part(ended, "results").endswith("Student 1 1/1 ✓ Student 2 0/1 ✗")
    scores = [part(each.get(), "own-score") for each in (right, wrong)]
    assert scores == ["You got 1 of 1 right first time.", "You got 0 of 1 right first time."]
    refused = wrong.send(answer=WINS), room.send("close"), room.stranger().post("join")
    assert [each.status_code for each in refused] == [409, 409, 403]
    assert (room.state["ended"], room.sheet[2][3]) == (True, "wrong")


def test_it_opens_again_where_it_was_but_a_vote_whose_mark_was_seen_is_final(room):
    (student,) = room.voters(LOSES)
    room.post("lead", has_ended=1)
    assert part(room.post("lead", has_ended=0), "bars") == "1 → (1,2)"
    assert student.send(answer=WINS).status_code == 409
    room.send("lead", do="back")
    student.vote(WINS)
    assert room.sheet[1][3] == "wrong, then right"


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
    assert room.table == [["1", "1", "right"]]
    if has_ended:
        assert "1 of 1" in part(student.get(), "own-score")
    else:
        assert "--game" in part(room.get(), "missing-game") == part(student.get(), "cause")
    assert (room.post("delete").status_code, room.get().status_code) == (200, 404)


def test_ending_puts_no_names_on_the_projector(room):
    room.join("Zebedee")
    room.post("lead", shows_names=1)
    room.second_device().post("lead", has_ended=1)
    assert "Zebedee" not in room.get().text


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("/learn/grid/3", "Thinking backwards"),
        ("/letters/?input=abcab", "Letters"),
        ("/piles/explain", "Piles: why"),
        ("/letters/lab", "Letters: a rule"),
        (seeded_link("grid", count=2), "Grid: puzzles"),
        (f"/learn/own/1?lesson={LessonDraft('<i>7B', (DraftSlide('grid/'),)).packed()}", "<i>7B"),
    ],
)
def test_the_list_gives_each_class_its_lesson_and_its_day(app, link, title, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: time.mktime((2031, 3, 4, 9, 5, 0, 0, 0, -1)))
    room = Class(app, link)
    student = room.join()
    room.post("lead", has_ended=1)
    start = f"{title} Tue, Mar 4 · 9:05 AM · {room.path[-6:-3]} {room.path[-3:]}"
    assert part(room.client.get("/class"), "classes") == f"{start} Results of 1 student"
    assert part(student.client.get("/class"), "classes") == f"{start} See my result"


def test_removing_a_student_asks_first_and_says_what_will_be_lost(room):
    room.voters(WINS)
    room.post("lead", shows_names=1)
    assert offered(room.get("/desk"), "remove") == []
    question = room.get("/remove?student=1")
    assert "the name Voter 1 and 1 answer" in part(question, "loss")
    assert room.state["joined"] == 1
    room.remove("Voter 1")
    assert room.state["joined"] == 0
