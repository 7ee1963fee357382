"""Joining, who may do what, and the limits."""

import re

import pytest

from tests.classroom.support import SMALL, WINS, Class, part
from tests.messages import says
from webapp.shell import limits

TEACHERS_ALONE = [
    *(("GET", route) for route in ("desk", "results.csv", "device", "remove?student=1")),
    *(("POST", route) for route in ("reveal", "close", "lead", "device", "delete")),
]


def names(room):
    return [row[0] for row in room.sheet[1:]]


@pytest.mark.parametrize(("method", "route"), TEACHERS_ALONE)
def test_only_this_classs_teacher_may(app, room, method, route):
    (student,) = room.voters(WINS)
    before = room.state
    for client in (student.client, room.stranger().client, Class(app, SMALL).client):
        refused = client.open(f"{room.path}/{route}", method=method, data={"round": 1})
        assert (refused.status_code, "Voter" in refused.text) == (403, False)
    assert room.state == before


def test_only_members_see_the_state_and_only_the_teacher_its_link(room):
    assert room.stranger().get("/state").status_code == 403
    assert room.stranger().post("answer", round=1, answer=WINS).status_code == 403
    assert room.send(answer=WINS).status_code == 403
    assert "link" not in room.join().state


def test_one_teacher_cannot_reach_into_anothers_class(app, room):
    room.voters("1,2")
    other = Class(app, SMALL)
    other.post("lead", remove=1)
    other.post("lead", mistake=1)
    assert (room.state["joined"], other.moves) == (1, [""])


@pytest.mark.parametrize(
    ("origin", "status"),
    [("http://localhost", 303), ("http://other.example", 403), ("null", 403), ("http://[", 403)],
)
def test_a_post_from_another_site_is_refused(room, origin, status):
    sent = room.client.post(f"{room.path}/close", data={"round": 1}, headers={"Origin": origin})
    assert sent.status_code == status


def test_class_pages_are_not_framed_or_cached_and_no_other_page_sets_the_cookie(app, room):
    headers = room.stranger().get().headers
    assert {"HttpOnly", "SameSite=Lax", "Path=/class"} <= set(headers["Set-Cookie"].split("; "))
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "same-origin")
    assert "Set-Cookie" not in app.test_client().get("/learn/grid/1").headers


@pytest.mark.parametrize("spell", ["{} {}", " {}-{}\n", "{}\u3000{}"])
def test_a_code_as_people_type_it(app, room, spell):
    wide = room.path[-3:].translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    typed = spell.format(room.path[-6:-3], wide)
    assert app.test_client().get("/class", query_string={"code": typed}).location == room.path


def test_a_short_code_says_so_and_is_kept(app):
    refused = app.test_client().get("/class?code=12+34")
    assert (refused.status_code, says(refused, "class_code_length", n=6)) == (400, True)
    assert 'value="12 34"' in refused.text


def test_joining_twice_is_one_student_and_two_of_one_name_are_two(room):
    sam = room.join("Sam")
    sam.post("join", name="Sam")
    sam.post("join", name="")
    room.join("  sam\u200b ")
    assert names(room) == ["Sam", "sam (2)"]
    sam.post("join", name="Samuel")
    assert names(room) == ["Samuel", "sam (2)"]


def test_no_name_gives_the_one_that_was_suggested(room):
    student = room.stranger()
    note = part(student.get(), "name-note")
    student.post("join", name=" ")
    assert says(note, "class_suggested_name", name=names(room)[0])


def test_a_long_name_is_refused_and_kept(room):
    name = "a" * (limits.NAME_CHARACTERS + 1)
    refused = room.stranger().post("join", name=name)
    assert (refused.status_code, f'value="{name}"' in refused.text) == (400, True)
    room.join(name[1:])


def test_a_locked_or_full_class_keeps_only_newcomers_out(room, monkeypatch):
    member = room.join()
    room.post("lead", is_locked=1)
    assert room.stranger().post("join").status_code == 403
    room.post("lead", is_locked=0)
    monkeypatch.setattr(limits, "STUDENTS", 1)
    assert says(room.stranger().post("join"), "class_is_full")
    assert member.post("join", name="Still here").status_code == 200


def test_a_teacher_who_closed_the_tab_finds_the_class_again(room):
    assert f'href="{room.path}"' in room.client.get("/class").text


def test_a_new_private_link_shuts_out_the_old_ones_devices(room):
    device = room.second_device()
    device.send("close")
    assert room.moves[0] == WINS
    room.post("device")
    assert device.get("/desk").status_code == 403
    assert device.client.get(device.link).status_code == 403
    assert device.client.get(f"{room.path}/private/é").status_code == 403


def test_the_private_link_opens_on_a_phone_that_was_tried_as_a_student_and_removed(room):
    phone, device = room.join("Tried"), room.second_device()
    room.remove("Tried")
    assert phone.get().status_code == 403
    assert phone.client.get(device.link, follow_redirects=True).status_code == 200


def test_the_limit_on_answers(room, monkeypatch):
    monkeypatch.setattr(limits, "ANSWERS_A_STUDENT", 1)
    (student,) = room.voters(WINS)
    room.send("close")
    assert says(student.send(answer="2,3"), "class_too_many_answers", most=1)


def test_the_limit_on_activities(room, monkeypatch):
    monkeypatch.setattr(limits, "ACTIVITIES", 1)
    assert says(room.post("lead", link="/piles/"), "class_too_many_activities", most=1)


def test_the_limit_on_a_teachers_devices(room, monkeypatch):
    monkeypatch.setattr(limits, "TEACHERS_DEVICES", 2)
    assert room.stranger().client.get(room.second_device().link).status_code == 429


def test_a_class_on_loopback_says_so_in_place_of_a_qr_code(app):
    def invitation(host):
        client = app.test_client()
        return client.post("/class", data={"link": SMALL}, base_url=host, follow_redirects=True)

    local, shared = invitation("http://127.0.0.1:8000"), invitation("http://school.example")
    assert ("--host 0.0.0.0" in part(local, "unreachable"), 'class="qr"' in local.text) == (
        True,
        False,
    )
    assert (part(shared, "address"), 'class="qr"' in shared.text) == ("school.example/class", True)


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800", "\u115f\u1160", "\uffa0 \u200d", "\ufe0f", "\u034f", "\u0301"]
)
def test_a_name_that_cannot_be_seen_is_no_name(room, blank):
    student = room.stranger()
    note = part(student.get(), "name-note")
    student.post("join", name=blank)
    assert says(note, "class_suggested_name", name=names(room)[0])


@pytest.mark.parametrize("twin", ["A\u200dna", "An\ufe0fa", "Ana\u3164", "Ana\u2800", "Ａｎａ"])
def test_a_name_that_only_looks_taken_is_numbered(room, twin):
    room.join("Ana")
    room.join(twin)
    assert names(room)[1].endswith(" (2)")


@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "Ana 👩\u200d🔬", "Ana ❤\ufe0f", "葛\U000e0100城"]
)
def test_a_name_keeps_the_unseen_characters_that_spell_it(room, name):
    room.join(name)
    assert names(room) == [name]


@pytest.mark.parametrize("route", ["join", "leave", "answer", "reveal", "close", "lead", "delete"])
def test_going_back_to_where_a_form_was_sent_shows_the_class(room, route):
    assert part(room.join("Sam").get(f"/{route}"), "who") == "Sam"
    assert room.get(f"/{route}").request.path == room.path
    assert room.state["joined"] == 1


def sent(client, page, **typed):
    """The page's last form that posts to a class, sent as a browser would send it."""
    *_, (action, inside) = re.findall(r'action="(/class[^"]*)"[^>]*>(.*?)</form>', page.text, re.S)
    fields = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', inside))
    return client.post(action, data=fields | typed, follow_redirects=True)


def test_with_cookies_blocked_nobody_joins_and_the_page_says_why(app, room):
    blocked = app.test_client(use_cookies=False)
    refused = sent(blocked, blocked.get(room.path), name="Sam")
    assert (says(refused, "class_needs_cookies"), 'value="Sam"' in refused.text) == (True,) * 2
    assert names(room) == []


@pytest.mark.parametrize("keeps_cookies", [True, False])
def test_a_teacher_whose_browser_blocks_cookies_is_told_so(app, keeps_cookies):
    client = app.test_client(use_cookies=keeps_cookies)
    page = sent(client, client.post("/share", data={"link": SMALL, "addable": 1}), link=SMALL)
    assert ("class-invitation" in page.text, says(page, "class_needs_cookies")) == (
        keeps_cookies,
        not keeps_cookies,
    )
