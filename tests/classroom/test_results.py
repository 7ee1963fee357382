"""The teacher's table, and who may see the names in it."""

import pytest

from solver.games import catalogue
from tests.classroom.support import (
    ALSO_LOSES,
    LOSES,
    NOT_MARKED,
    RIGHT,
    VOTED,
    WINS,
    WRONG,
    Class,
    is_told,
    move_title,
    offer,
    offered,
    part,
)
from tests.messages import fields_in, message, says


def test_the_table_and_the_commonest_wrong_answer_on_the_board(room):
    room.voters(WINS, WINS, WINS, ALSO_LOSES, LOSES, LOSES)
    room.send("close")
    header, *rows = room.sheet
    assert header[:3] == [message(name).text for name in ("csv_name", "csv_right", "csv_marked")]
    assert [row[3] for row in rows] == [RIGHT] * 3 + [WRONG] * 3
    desk = room.get("/desk")
    assert says(part(desk, "questions"), "class_right_first_time", right=3, marked=6)
    assert says(desk, "commonest_mistake", answer="→ (1,2)", n=2)
    room.post("lead", mistake=offered(desk, "mistake")[0])
    assert room.moves == [LOSES, "2,3"]


def test_the_projectors_device_keeps_names_notes_and_open_marks_to_itself(app, room):
    room.post("lead", link="/learn/grid/4")
    room.join("Zebedee").vote("1,2")
    room.post("lead", is_inviting=1)
    private = room.second_device()
    shown = room.get().text + room.get("/desk").text
    key = private.link.rpartition("/")[2]
    for secret in ("Zebedee", 'id="notes"', 'name="mistake"', 'class="wrong"', "1/1", "0/1", key):
        assert secret not in shown
    assert all(each in private.get("/desk").text for each in ("Zebedee", 'id="notes"', "/1</td>"))
    room.post("lead", shows_names=1)
    assert part(room.get(), "names") == "Zebedee"
    assert "Zebedee" in part(room.get("/desk"), "results")


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+1", "-1", "@SUM(A1)", "007", "TRUE", "May 5")),
        *((name, name) for name in ('Ana "Ann", Lee; Jr', "さくら", "José", "May")),
        ("\t=cmd", "'=cmd"),
        *((name, f"'{name}") for name in ("ene 5", "VERDADERO", "Sept. 5", "R5.1.5", "令和5年1月")),
        *((name, name) for name in ("Maria 2", "Enea", "R2")),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(room, typed, cell):
    room.join(typed)
    assert room.sheet[1] == [cell, "0", "0"]


def test_a_name_stays_text_on_every_page(room):
    student = room.join("<b>{x}</b>")
    room.post("lead", shows_names=1)
    room.post("lead", is_inviting=1)
    for page in (student.get(), room.get(), room.get("/desk")):
        assert "&lt;b&gt;{x}&lt;/b&gt;" in page.text


def test_a_removed_student_leaves_no_vote_or_name_and_cannot_come_back(app, room):
    troll = room.join("Rudeword")
    troll.vote(LOSES)
    room.voters(WINS)
    room.remove("Rudeword")
    assert [troll.get().status_code, troll.post("join", name="Back").status_code] == [403, 403]
    assert part(room.click(), "bars") == "1 ↓ (2,1)"
    files = app.config["CLASS_DATABASE"].parent.iterdir()
    assert not any(b"Rudeword" in file.read_bytes() for file in files)


@pytest.mark.parametrize(
    ("browser", "chosen", "delimiter"),
    [
        *((each, "", ",") for each in ("", "*", "en-GB", "es-MX", "ja", "xx-nonsense")),
        *((each, "", ";") for each in ("es", "es-ES,en;q=0.5", "de-DE")),
        ("en-US", "es", ";"),
    ],
)
def test_cells_are_parted_as_the_teachers_spreadsheet_expects(room, browser, chosen, delimiter):
    room.join("Ana")
    sheet = room.get(f"/results.csv?lang={chosen}", headers={"Accept-Language": browser})
    assert sheet.text.splitlines()[1] == delimiter.join(('"Ana"', "0", "0"))


def test_a_month_in_the_browsers_own_language_stays_text(room):
    room.join("Okt 5")
    assert "'Okt 5" in room.get("/results.csv", headers={"Accept-Language": "de"}).text


def test_the_table_and_the_csv_agree_and_only_an_open_votes_marks_are_hidden(room):
    room.voters(WINS, LOSES)
    assert room.table == [["0", "0", VOTED]] * 2
    room.click()
    assert room.table == [row[1:] for row in room.sheet[1:]]
    assert room.table == [["1", "1", RIGHT], ["0", "1", WRONG]]


def test_no_two_questions_have_one_title(app):
    room = Class(app, "/piles/")
    student = room.join()
    for link in ("/learn/letters/15", "/learn/sums/15", "/grid/", "/grid/?input=...+..."):
        room.post("lead", link=link)
        tried = (*offered(student.get()), "4")
        next(each for each in tried if student.send(answer=each).status_code == 200)
    first, second, *games = room.sheet[0][3:]
    (one,), (other,) = (fields_in(each, "question_of_a_slide") for each in (first, second))
    assert (one["title"], first == second) == (other["title"], False)
    grid = catalogue.game("grid").title
    assert games == [move_title(grid, 1), move_title(f"{grid} (2)", 1)]


def test_another_game_from_the_same_start_has_its_own_questions(app):
    room = Class(app, "/sticks/?input=9&take=1-3")
    student = room.join()
    for first in ("1:1", "1:2"):
        student.vote(first)
        room.send("close")
        student.vote("1:1")
        room.send("lead", do="back")
    one, two = (move_title(catalogue.game("sticks").title, step) for step in (1, 2))
    assert room.sheet[0][3:] == [one, two, f"{two} (2)"]


def test_a_slower_offer_is_not_right_and_both_screens_say_why(app):
    room = Class(app, "/piles/?input=2+11+20&locked=3")
    quick, _, slow = room.voters("9", "9", "1")
    room.send("close")
    assert [row[3] for row in room.sheet[1:]] == [RIGHT, RIGHT, WRONG]
    assert says(desk := room.get("/desk"), "commonest_mistake", answer=offer(1), n=1)
    assert says(desk, "mistake_still_wins")
    assert is_told(quick.get(), "own_answer_right")
    assert says(slow.get(), "only_the_quickest_is_right")


def test_a_phones_mark_counts_every_vote_of_the_slide_and_no_forced_move(app):
    room = Class(app, "/learn/grid/2")
    students = [room.join() for _ in range(3)]
    # The first move of five cells loses.
    for student, side in zip(students, ("second", "second", "first"), strict=True):
        student.vote(side)
    while part(room.send("close"), "turnout"):
        for student in students:
            next(m for m in offered(student.get()) if student.send(answer=m).status_code == 200)
    assert room.sheet[3][1:] == ["0", "1", WRONG, NOT_MARKED, NOT_MARKED]
    assert is_told(students[2].get(), "own_answer_wrong")


def test_a_phones_mark_is_its_row_of_the_table(app):
    room = Class(app, "/sticks/?input=5&take=1-2")
    students = room.voters("1:2", "1:2", "1:1")
    room.send("close")
    for student in students:
        student.vote("1:2")
    room.send("close")
    assert room.sheet[3][1:3] == ["1", "2"]
    assert is_told(students[2].get(), "own_votes_score", right=1, marked=2)


def test_a_phone_does_not_call_a_later_wrong_vote_right(room):
    changer, *_ = room.voters(WINS, LOSES, LOSES)
    room.send("close")
    room.click()
    changer.vote(LOSES)
    room.send("lead", act=WINS)
    room.send("close")
    assert is_told(changer.get(), "own_later_answer_wrong")
