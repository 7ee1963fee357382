"""What a student's buttons do: vote on the teacher's question, or work alone."""

from solver.core.messages import _
from solver.teaching.tasks.task import SUBMIT
from webapp.classroom import answers, students
from webapp.classroom.answers import StoredAnswer
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.refusals import ClassError, RepeatError, TooLateError
from webapp.classroom.rooms import ClassState, Room
from webapp.classroom.students import Student
from webapp.practice.attempt_page import action_in
from webapp.shell.links import Fields

_STEPS = {"next": 1, "previous": -1}


def class_state_of(room: Room, student: Student) -> ClassState:
    """Set to work alone, students go on from where they had got to, unless the class is further."""
    lead, own, draft = room.lead, student.own, student.draft
    if not room.at_own_pace:
        return draft if draft and draft.round >= lead.round and not room.is_revealed else lead
    if own and own.round > lead.round:
        return own
    if own and own.activity == lead.activity and own.slide >= lead.slide:
        return own._replace(round=lead.round)
    return lead._replace(attempt="")


def works_alone(room: Room, class_slide: ClassSlide) -> bool:
    return room.at_own_pace or class_slide.is_pair_work


def may_see_answer(room: Room, student: Student, class_slide: ClassSlide) -> bool:
    """Only after a try of their own, which is what the teacher's table shows."""
    wanted = {
        "student": student.id,
        "activity": class_slide.source.activity,
        "slide": class_slide.number,
    }
    return bool(answers.find(room, is_vote=False, **wanted))


def act(room: Room, student: Student, round_: int, form: Fields) -> bool:
    """Returns whether something happened on the student's own board."""
    class_state = class_state_of(room, student)
    if room.has_ended:
        raise ClassError(_("This class has ended."))
    if room.is_paused:
        raise ClassError(_("The teacher has paused the class."))
    if room.lead.round <= round_ < class_state.round:
        raise RepeatError
    if round_ != class_state.round or room.is_revealed:
        raise TooLateError
    before = ClassSlide.of(room, class_state)
    class_slide = before.with_work(before.work.drafting(form))
    action = action_in(class_slide.attempt, form, "answer")
    if not works_alone(room, class_slide):
        _vote(room, student, class_slide, action, form)
        return False
    after, answer = _alone(room, student, class_slide, action, form)
    students.record(room, student, after.class_state(), answer and answer._replace(round=round_))
    return after.number == before.number and after.work.goes_on_from(before.work)


def _vote(
    room: Room, student: Student, class_slide: ClassSlide, action: str | None, form: Fields
) -> None:
    round_, answer = room.lead.round, None
    if action is None:
        class_slide = class_slide.with_work(class_slide.work.viewing(form))
    elif not class_slide.is_voted_on:
        raise ClassError(_("There is nothing to vote on just now."))
    elif class_slide.scene.is_marking and action != SUBMIT.action:
        # A mark sent twice would undo itself, so the page says how many it has seen.
        if form.get("marks", seen := str(len(class_slide.attempt.actions))) != seen:
            raise RepeatError
        class_slide = class_slide.at(class_slide.attempt.acting(action))
    else:
        question = ClassSlide.of(room, room.lead).question
        answer = StoredAnswer(
            student.id, round_, question, class_slide.ballot(action), needs_mark=True, is_open=True
        )
        class_slide = class_slide.with_work(class_slide.work.viewing({"pick": ""}))
    students.record(room, student, class_slide.class_state(round_), answer)


def _alone(
    room: Room, student: Student, class_slide: ClassSlide, action: str | None, form: Fields
) -> tuple[ClassSlide, StoredAnswer | None]:
    command = form.get("do", "")
    if action is None:
        if command in _STEPS and room.at_own_pace:
            return class_slide.on_slide(class_slide.number + _STEPS[command]), None
        if command == "show" and not may_see_answer(room, student, class_slide):
            raise ClassError(_("Have a try first."))
        after = class_slide.with_work(class_slide.work.changed_by(form))
        if after.scene.correct and not class_slide.scene.correct:
            # Being shown the answer finishes the slide, but earns no mark.
            return after, StoredAnswer(student.id, 0, class_slide.whole_slide, ())
        return after, None
    after = class_slide.at(class_slide.attempt.acting(action))
    return after, _result(student, class_slide, action, after)


def _result(
    student: Student, class_slide: ClassSlide, action: str, after: ClassSlide
) -> StoredAnswer | None:
    """A whole attempt is one answer, which is wrong from its first mistake on."""
    is_marking = class_slide.scene.is_marking
    if is_marking and action != SUBMIT.action:
        return None
    answer = class_slide.ballot(action)
    actions = answer if is_marking else (*class_slide.attempt.actions, *answer)
    attempt = StoredAnswer(student.id, 0, class_slide.whole_slide, actions)
    if not class_slide.scene.slipped and class_slide.is_mistake(action):
        return attempt._replace(is_right=False)
    if after.scene.correct:
        return attempt._replace(is_right=class_slide.slide.task.is_marked or None)
    return None
