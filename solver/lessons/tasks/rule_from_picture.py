"""A rule to be read off one picture, in place of the lab's table."""

from dataclasses import replace
from typing import Any

from solver.core.messages import _, sentences
from solver.core.record import Record
from solver.lessons.tasks.guess_rule import GuessRule
from solver.lessons.tasks.task import Actions
from solver.teaching.figures import Figure
from solver.teaching.puzzle import Scene, only_action


class RuleFromPicture(GuessRule):
    """A true rule earns the second picture. A false one has its counterexample played out."""

    def __init__(self, record: Record[Any], figure: Figure, shown: Figure) -> None:
        super().__init__(record)
        self.figure, self.shown = figure, shown

    def data(self) -> Figure:
        return self.figure

    def scene(self, actions: Actions) -> Scene:
        scene = super().scene(actions)
        if scene.correct is None:
            return scene
        case = self.tried(only_action(actions)).counterexample
        if case is None:
            return replace(scene, figure=self.shown)
        if not (case.record and case.refutation):
            return scene
        line = Record.replay(case.record.game, case.record.position, case.refutation)
        return replace(
            scene,
            figure=self.presenter.figure(line, self.lab.marks, analysed=True),
            feedback=sentences(case.says, _("But see what happens.")),
            fresh_moves=len(line.moves),
        )
