"""What a student sees."""

from flask import render_template

from solver.core.messages import _, sentences
from solver.lessons import voting
from webapp.classroom import (
    answers,
    cookie,
    names,
    phone_page,
    results,
    students,
    teacher_actions,
)
from webapp.classroom.access import Visitor
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.phone_page import OwnMark, PhoneView
from webapp.classroom.polling import BRISK, STEADY, PollSettings, frame_of, stamp
from webapp.classroom.refusals import ClassError
from webapp.classroom.results import Result, Score
from webapp.classroom.rooms import Room
from webapp.classroom.student_actions import class_state_of, may_see_answer, works_alone
from webapp.classroom.students import Student
from webapp.classroom.teacher_actions import NextAction
from webapp.shell.frame import Frame
from webapp.shell.responses import RefusedChange

_LARGEST_BRISK_CLASS = 60


def joining(room: Room, trouble: RefusedChange) -> str:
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


def screen(visitor: Visitor, student: Student, trouble: RefusedChange, *, animated: bool) -> str:
    room = visitor.room
    if room.has_ended:
        return _ended(visitor, student)
    class_state = class_state_of(room, student)
    class_slide = ClassSlide.of(room, class_state)
    is_alone = works_alone(room, class_slide)
    votes = [] if is_alone else answers.find(room, student=student.id, round=class_state.round)
    view = PhoneView(
        room,
        class_slide,
        class_state.round,
        every=BRISK if students.joined(room) <= _LARGEST_BRISK_CLASS else STEADY,
        vote=votes[0].actions if votes and class_slide.still_allows(votes[0].actions) else (),
        own_mark=None if is_alone else _own_mark(room, student, class_slide),
        can_show=is_alone
        and not class_slide.scene.correct
        and may_see_answer(room, student, class_slide),
        animated=animated,
    )
    return phone_page.page(view, student, stamp(visitor), trouble)


def _ended(visitor: Visitor, student: Student) -> str:
    room = visitor.room
    return render_template(
        "classroom/ended.html",
        frame=frame_of(room, "classroom.screen"),
        live=PollSettings(stamp(visitor), room.lead.round, STEADY),
        room=room,
        student=student,
        score=results.own_score(room, student),
        is_shared=len(students.on_device(room, cookie.person())) > 1,
    )


def _own_mark(room: Room, student: Student, class_slide: ClassSlide) -> OwnMark | None:
    """Once a slide has ended, unless that would settle a second vote."""
    if (
        not class_slide.attempt.is_over
        or teacher_actions.onward(class_slide) is NextAction.VOTE_AGAIN
    ):
        return None
    if not (votes := results.own_votes(room, student, class_slide)):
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
    if any(
        voting.is_only_slow(ClassSlide.asking(room, v.question).attempt, v.actions) for v in wrong
    ):
        sentence = sentences(sentence, _("Here a move is right only if no other wins sooner."))
    return OwnMark(sentence, is_perfect=not wrong)
