"""What a student sees."""

from dataclasses import replace
from typing import NamedTuple

from flask import render_template, url_for

from solver.core.messages import _, sentences
from solver.lessons import voting
from solver.teaching.puzzle import SUBMIT, Scene
from webapp.classroom import answers, cookie, leading, names, results, students
from webapp.classroom.answering import may_see_answer, spot_of, works_alone
from webapp.classroom.board import bars, board, label
from webapp.classroom.door import Visitor
from webapp.classroom.following import BRISK, STEADY, Live, frame_of, stamp
from webapp.classroom.leading import Forward
from webapp.classroom.refusals import ClassError
from webapp.classroom.results import Result, Score
from webapp.classroom.rooms import Room
from webapp.classroom.stage import Stage
from webapp.classroom.students import Student
from webapp.learn.view import hands_for, typing_form
from webapp.shell.frame import Frame
from webapp.shell.hands import Hand
from webapp.shell.visit import Trouble

_LARGEST_BRISK_CLASS = 60


class OwnMark(NamedTuple):
    sentence: str
    is_perfect: bool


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
    spot = spot_of(room, student)
    if room.has_ended:
        return _ended(visitor, student)
    stage = Stage.of(room, spot)
    scene, task, alone = stage.scene, stage.slide.task, works_alone(room, stage)
    is_marking = scene.is_marking
    marks = len(stage.attempt.actions) if is_marking and not alone else None
    to = url_for(
        "classroom.answer", code=room.code, student=student.id, round=spot.round, marks=marks
    )
    every = BRISK if students.joined(room) <= _LARGEST_BRISK_CLASS else STEADY
    context = {
        "frame": frame_of(room, "classroom.screen", to, stage),
        "live": Live(stamp(visitor), spot.round, every),
        "room": room,
        "student": student,
        "trouble": trouble,
    }
    if room.is_paused:
        return render_template("classroom/paused.html", **context)
    votes = [] if alone else answers.find(room, student=student.id, round=spot.round)
    vote = votes[0].actions if votes and stage.still_allows(votes[0].actions) else ()
    has_earlier_marks = False
    if is_marking and vote != voting.spelled(stage.attempt, SUBMIT.action) and not room.is_revealed:
        vote, has_earlier_marks = (), bool(vote)
    tally = leading.tally(room) if room.is_revealed else None
    is_open = alone or (stage.is_voted_on and not room.is_revealed)
    # A number that was dragged stays in its box, and the picture draws it from there.
    ticked = dict.fromkeys(vote, "✓") if scene.clickable and not is_marking else {}
    return render_template(
        "classroom/phone.html",
        **context,
        view={},
        stage=stage,
        picture=board(
            stage, "answer" if is_open else None, tally=tally, tags=ticked, animated=animated
        ),
        hands=_hands(scene, is_vote=not alone) if is_open else [],
        is_open=is_open,
        is_alone=alone,
        typing=typing_form(stage.work),
        can_show=alone and not stage.scene.correct and may_see_answer(room, student, stage),
        vote=vote,
        has_earlier_marks=has_earlier_marks,
        vote_label=label(stage.attempt, vote) if vote and not is_marking else "",
        tally=tally,
        bars=bars(stage, tally) if tally else [],
        own_mark=None if alone else _own_mark(room, student, stage),
        settings=task.record.game.write(task.position(stage.attempt.whole)).settings,
    )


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


def _hands(scene: Scene, *, is_vote: bool) -> list[Hand]:
    hands = hands_for(scene, 0, projected=False)
    if is_vote and scene.is_marking:
        hands[-1] = replace(hands[-1], label=_("Hand in"))
    return hands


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
