"""Reads the forms that are posted to a class."""

from contextlib import suppress
from urllib.parse import urlsplit

from flask import request

from solver.core.errors import InputError
from solver.core.messages import _
from webapp.classroom import answers, rooms, students, teacher_actions
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.refusals import ClassError, TooLateError
from webapp.classroom.rooms import Room
from webapp.classroom.students import Student
from webapp.shell import links, share

_NUMBERS = range(1, 10**12)


def name() -> str:
    return request.form.get("name", "")


def round_number() -> int:
    if "round" not in request.values:
        raise InputError(_("The form does not say which round it is for."))
    return number("round")


def number(field: str) -> int:
    return links.read_number(request.values, field, _NUMBERS, 0)


def in_round(room: Room) -> Room:
    if round_number() != room.lead.round or room.has_ended:
        raise TooLateError
    return room


def check_whose(student: Student) -> None:
    """A page says whose it is, since a tab can stay open after the device is passed on."""
    if "student" in request.values and number("student") != student.id:
        raise ClassError(_("That page was another student’s, so nothing has changed."))


def link_on_this_server() -> str:
    link = request.form.get("link", "").strip()
    with suppress(ValueError):
        if urlsplit(link).netloc in ("", request.host, urlsplit(share.for_others("/").link).netloc):
            return link
    raise InputError(_("That is not a link to a lesson, a game or a set on this server."))


def ordered(room: Room) -> Room:
    """What the teacher pressed. A switch says what it is to become, so it can be sent twice."""
    form = request.values
    if form.get("has_ended") == "1":
        return teacher_actions.end(room)
    if switch := next((each for each in rooms.SWITCHES if each in form), None):
        return teacher_actions.set_switch(room, switch, form[switch] == "1")
    if "own_pace" in form:
        return teacher_actions.set_pace(room, is_own=form["own_pace"] == "1")
    if "link" in form:
        return teacher_actions.show(room, link_on_this_server())
    if "remove" in form:
        students.remove(room, number("remove"))
        return room
    if "address" in form:
        share.remember_address()
        return room
    if "mistake" in form:
        found = answers.find(room, id=number("mistake"))
        return teacher_actions.show_answer(room, found[0]) if found else room
    room = in_round(room)
    match form.get("do"):
        case "back":
            return teacher_actions.back(room)
        case "answer":
            # Votes may have come in since the teacher's screen was drawn.
            has_votes = answers.turnout(room) and ClassSlide.of(room, room.lead).is_voted_on
            return teacher_actions.reveal(room) if has_votes else teacher_actions.close(room)
        case "skip":
            return teacher_actions.step(room, 1)
    if "act" in form:
        return teacher_actions.overrule(room, form["act"])
    class_slide = ClassSlide.of(room, room.lead)
    return teacher_actions.look(room, class_slide.with_work(class_slide.work.viewing(form)))
