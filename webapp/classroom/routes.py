"""The pages and forms of a class. docs/reference.md lists those that scripts can rely on."""

import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from io import BytesIO

from flask import (
    Blueprint,
    Response,
    current_app,
    jsonify,
    render_template,
    request,
    send_file,
    url_for,
)
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.core.messages import _
from webapp.classroom import (
    access,
    answers,
    cookie,
    database,
    forms,
    phone,
    polling,
    results,
    rooms,
    screens,
    student_actions,
    students,
    teacher_actions,
    wrong_codes,
)
from webapp.classroom.access import Visitor
from webapp.classroom.activities import read_offered
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.database import StorageError
from webapp.classroom.refusals import ClassError, RepeatError, TooLateError
from webapp.classroom.rooms import Room, Starter
from webapp.classroom.spreadsheet import as_csv
from webapp.shell import network, responses, share
from webapp.shell.frame import Frame
from webapp.shell.responses import NO_TROUBLE, RefusedChange

blueprint = Blueprint("classroom", __name__, url_prefix="/class")
blueprint.before_request(cookie.refuse_other_sites)
blueprint.after_request(cookie.attach)

_SECONDS_BETWEEN_SWEEPS = 60 * 60


@blueprint.get("", strict_slashes=False)
def enter() -> ResponseReturnValue:
    if "code" not in request.args:
        return screens.entrance()
    if len(code := access.read_code(request.args["code"])) != rooms.CODE_DIGITS:
        raise ClassError(_("A class’s code has {n} digits.", n=rooms.CODE_DIGITS), 400)
    return responses.go_to(_screen_of(access.visitor(code).room))


@blueprint.post("", strict_slashes=False)
def start() -> ResponseReturnValue:
    activity = read_offered(forms.link_on_this_server())
    starter = Starter(cookie.person(), network.visitors_address(), network.is_at_the_server())
    code = rooms.create(starter, activity.link, activity.first)
    is_untried = "needs_cookie" in request.form and not cookie.sent()
    return responses.go_to(url_for(".check_cookie" if is_untried else ".screen", code=code))


@blueprint.get("/<code>/started")
def check_cookie(code: str) -> ResponseReturnValue:
    """A teacher whose browser drops the cookie would otherwise be asked to join as a student."""
    cookie.require()
    return responses.go_to(url_for(".screen", code=code))


@blueprint.get("/<code>")
def screen(code: str) -> ResponseReturnValue:
    visitor = access.visitor(code)
    if not (visitor.is_teacher or visitor.student):
        return phone.joining(visitor.room, NO_TROUBLE)
    return _unchanged(visitor) or _screen(visitor, animated=_has_just_moved(visitor.room))


@blueprint.get("/<code>/desk")
def desk(code: str) -> ResponseReturnValue:
    visitor = access.teacher(code)
    return _unchanged(visitor) or screens.desk(visitor, NO_TROUBLE)


@blueprint.get("/<code>/state")
def state(code: str) -> Response:
    visitor = access.member(code)
    room, student = visitor.room, visitor.student
    return jsonify(
        round=(student_actions.class_state_of(room, student) if student else room.lead).round,
        joined=students.joined(room),
        answered=answers.turnout(room),
        revealed=room.is_revealed,
        paused=room.is_paused,
        own_pace=room.at_own_pace,
        ended=room.has_ended,
        **({} if student else {"link": ClassSlide.of(room, room.lead).link}),
    )


@blueprint.post("/<code>/join")
def join(code: str) -> ResponseReturnValue:
    visitor = access.visitor(code)
    room, person, is_newcomer = visitor.room, cookie.person(), "newcomer" in request.form
    if (student := visitor.student) and not is_newcomer:

        def rename() -> None:
            forms.check_whose(student)
            students.join(room, person, forms.name(), is_newcomer=False)

        return _after(visitor, rename)
    try:
        if is_newcomer:
            cookie.require()
        if "student" in request.form:
            students.take_back_device(room, person, forms.number("student"))
        elif not visitor.is_teacher:
            students.join(room, person, forms.name(), is_newcomer=is_newcomer)
    except InputError as error:
        return phone.joining(room, responses.trouble_from(error)), _status(error)
    return responses.go_to(_screen_of(room))


@blueprint.post("/<code>/leave")
def leave(code: str) -> ResponseReturnValue:
    """Frees a shared device for the next student. The answers so far stay with the last one."""
    visitor = access.visitor(code)
    if visitor.student:
        students.put_down_device(visitor.room, visitor.student)
    return responses.go_to(_screen_of(visitor.room))


@blueprint.post("/<code>/answer")
def answer(code: str) -> ResponseReturnValue:
    visitor = access.member(code)
    if not (student := visitor.student):
        raise ClassError(_("Only a student can answer."), 403)
    form = request.args.to_dict() | request.form.to_dict()

    def act() -> bool:
        forms.check_whose(student)
        return student_actions.act(visitor.room, student, forms.round_number(), form)

    return _after(visitor, act)


@blueprint.post("/<code>/reveal")
def reveal(code: str) -> ResponseReturnValue:
    return _led(code, lambda room: teacher_actions.reveal(forms.in_round(room)))


@blueprint.post("/<code>/close")
def close(code: str) -> ResponseReturnValue:
    return _led(code, lambda room: teacher_actions.close(forms.in_round(room)))


@blueprint.post("/<code>/lead")
def lead(code: str) -> ResponseReturnValue:
    return _led(code, forms.ordered)


@blueprint.get("/<code>/remove")
def ask_to_remove(code: str) -> ResponseReturnValue:
    room, wanted = access.teacher(code).room, forms.number("student")
    if student := next((each for each in students.everyone(room) if each.id == wanted), None):
        return screens.removal(room, student)
    return responses.go_to(url_for(".desk", code=code))


@blueprint.get("/<code>/<any(join, leave, answer, reveal, close, lead, delete):_form>")
def after_a_form(code: str, _form: str) -> ResponseReturnValue:
    """Back, a reload or a change of language can ask for the address that a form was sent to."""
    return responses.go_to(url_for(".screen", code=code))


@blueprint.get("/<code>/results.csv")
def spreadsheet(code: str) -> Response:
    room = access.teacher(code).room
    table = as_csv(results.results(room))
    name = f"class-{date.fromtimestamp(room.opened)}-{room.code}.csv"
    return send_file(BytesIO(table), "text/csv", as_attachment=True, download_name=name)


@blueprint.route("/<code>/device", methods=["GET", "POST"])
def device(code: str) -> ResponseReturnValue:
    """The one page that holds the private link."""
    room = access.teacher(code).room
    if request.method == "POST":
        rooms.renew_key(room, cookie.person())
        return responses.go_to(url_for(".device", code=code))
    address = share.for_others(url_for(".private", code=code, key=room.key))
    frame = Frame(_("A second device"))
    return render_template("classroom/device.html", frame=frame, room=room, address=address)


@blueprint.get("/<code>/private/<key>")
def private(code: str, key: str) -> ResponseReturnValue:
    """Leaves the address bar at once."""
    rooms.admit_teacher(access.unlocked(code, key), cookie.person())
    return responses.go_to(url_for(".desk", code=code))


@blueprint.post("/<code>/delete")
def delete(code: str) -> ResponseReturnValue:
    rooms.delete(access.teacher(code).room)
    return responses.go_to(url_for(".enter"))


@blueprint.before_app_request
def delete_expired() -> None:
    """Any page's request will do, so that a class goes even if no other is ever started."""
    config = current_app.config
    if time.time() < config.get("NEXT_CLASS_SWEEP", 0):
        return
    config["NEXT_CLASS_SWEEP"] = time.time() + _SECONDS_BETWEEN_SWEEPS
    with suppress(OSError, StorageError, sqlite3.Error):
        if database.path().exists():
            rooms.delete_expired()
            wrong_codes.delete_expired()
            config["NEXT_CLASS_SWEEP"] = min(config["NEXT_CLASS_SWEEP"], rooms.next_expiry())


@blueprint.after_request
def keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Frame-Options"] = "DENY"
    return response


@blueprint.errorhandler(InputError)
def refused(error: InputError) -> ResponseReturnValue:
    if request.endpoint == "classroom.state":
        return jsonify(error=str(error)), _status(error)
    return screens.entrance(str(error)), _status(error)


@blueprint.errorhandler(StorageError)
@blueprint.errorhandler(sqlite3.Error)
def cannot_store(error: Exception) -> ResponseReturnValue:
    print(f"Classes cannot be kept in {database.path()}: {error}.", file=sys.stderr, flush=True)
    return render_template("classroom/no_storage.html", frame=Frame(_("Live classes"))), 503


def _screen(visitor: Visitor, trouble: RefusedChange = NO_TROUBLE, *, animated: bool) -> str:
    if visitor.student:
        return phone.screen(
            visitor, visitor.student, trouble.keeping(responses.unmade_move()), animated=animated
        )
    if request.args.get("on") == "desk":
        return screens.desk(visitor, trouble)
    return screens.projector(visitor, trouble, animated=animated)


def _unchanged(visitor: Visitor) -> Response | None:
    """The answer to nearly every request of a screen that is keeping up."""
    return Response(status=204) if request.args.get("seen") == polling.stamp(visitor) else None


def _has_just_moved(room: Room) -> bool:
    return room.has_moved and responses.is_enhanced()


def _led(code: str, change: Callable[[Room], Room]) -> ResponseReturnValue:
    visitor = access.teacher(code)
    room = visitor.room
    return _after(visitor, lambda: (after := change(room)) != room and after.has_moved)


def _after(visitor: Visitor, act: Callable[[], bool | None]) -> ResponseReturnValue:
    """The visitor's screen after an action, which says whether its picture has anything to show."""
    has_moved, trouble, status = False, NO_TROUBLE, 200
    try:
        has_moved = bool(act())
    except InputError as error:
        trouble, status = responses.trouble_from(error), _status(error)
        is_stale = isinstance(error, TooLateError) and visitor.is_teacher
        if responses.is_enhanced() and (is_stale or isinstance(error, RepeatError)):
            trouble = NO_TROUBLE
    if responses.wants_redirect() and status == 200:
        page = ".desk" if request.args.get("on") == "desk" else ".screen"
        return responses.go_to(url_for(page, code=visitor.room.code), responses.unmade_move())
    page = _screen(access.member(visitor.room.code), trouble, animated=has_moved)
    return page, 200 if responses.is_enhanced() else status


def _status(error: InputError) -> int:
    return error.status if isinstance(error, ClassError) else 400


def _screen_of(room: Room) -> str:
    return url_for(".screen", code=room.code)
