"""What a student sees."""

from flask import render_template

from solver.core.messages import _, sentences
from solver.lessons import voting
from webapp.classroom import answers, cookie, leading, names, phone_page, results, students
from webapp.classroom.answering import may_see_answer, spot_of, works_alone
from webapp.classroom.door import Visitor
from webapp.classroom.following import BRISK, STEADY, Live, frame_of, stamp
from webapp.classroom.leading import Forward
from webapp.classroom.phone_page import OwnMark, View
from webapp.classroom.refusals import ClassError
from webapp.classroom.results import Result, Score
from webapp.classroom.rooms import Room
from webapp.classroom.stage import Stage
from webapp.classroom.students import Student
from webapp.shell.frame import Frame
from webapp.shell.visit import Trouble

_LARGEST_BRISK_CLASS = 60


def joining(room: Room, trouble: Trouble) -> str:
    person, refusal = cookie.person(), ""
    try:
        students.refuse_newcomer(room, person)
    except ClassError as error:
        refusal = str(error)
    return render_template(
        "classroom/join.html",
        frame=Frame(_("Join class {code}", code=room.spaced_code)),
        room=room,
        refusal=refusal,
        suggestion=names.generated(person, students.names_taken(room)),
        sharers=students.on_device(room, person),
        trouble=trouble,
    )


def screen(visitor: Visitor, student: Student, trouble: Trouble, *, animated: bool) -> str:
    room = visitor.room
    if room.has_ended:
        return _ended(visitor, student)
    spot = spot_of(room, student)
    stage = Stage.of(room, spot)
    is_alone = works_alone(room, stage)
    votes = [] if is_alone else answers.find(room, student=student.id, round=spot.round)
    view = View(
        room,
        stage,
        spot.round,
        every=BRISK if students.joined(room) <= _LARGEST_BRISK_CLASS else STEADY,
        vote=votes[0].actions if votes and stage.still_allows(votes[0].actions) else (),
        own_mark=None if is_alone else _own_mark(room, student, stage),
        can_show=is_alone and not stage.scene.correct and may_see_answer(room, student, stage),
        animated=animated,
    )
    return phone_page.page(view, student, stamp(visitor), trouble)


def _ended(visitor: Visitor, student: Student) -> str:
    room = visitor.room
    return render_template(
        "classroom/ended.html",
        frame=frame_of(room, "classroom.screen"),
        live=Live(stamp(visitor), room.lead.round, STEADY),
        room=room,
        student=student,
        score=results.own_score(room, student),
        is_shared=len(students.on_device(room, cookie.person())) > 1,
    )


def _own_mark(room: Room, student: Student, stage: Stage) -> OwnMark | None:
    """Once a slide has ended, unless that would settle a second vote."""
    if not stage.attempt.is_over or leading.onward(stage) is Forward.VOTE_AGAIN:
        return None
    if not (votes := results.own_votes(room, student, stage)):
        return None
    cells = list(map(Result.of, votes))
    score = Score.of(cells)
    wrong = [vote for tries in votes for vote in tries if vote.is_right is False]
    if cells == [Result.RIGHT] and wrong:
        sentence = _("Your first answer was right, but a later one was not.")
    elif cells == [Result.RIGHT]:
        sentence = _("Your own answer was right.")
    elif cells == [Result.WRONG]:
        sentence = _("Your own answer was not right this time.")
    elif cells == [Result.MENDED]:
        sentence = _("Your own answer was wrong at first, and then right.")
    else:
        sentence = _("Your votes here: {right} of {marked} right first time.", **score._asdict())
    if any(voting.is_only_slow(Stage.asking(room, v.question).attempt, v.actions) for v in wrong):
        sentence = sentences(sentence, _("Here a move is right only if no other wins sooner."))
    return OwnMark(sentence, is_perfect=not wrong)
