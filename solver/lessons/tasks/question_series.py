"""Several small questions on one slide, such as a strip to fill cell by cell."""

from dataclasses import replace

from solver.core.errors import InputError
from solver.core.messages import _
from solver.lessons.tasks.multiple_choice import MultipleChoice
from solver.lessons.tasks.task import Actions, Task
from solver.teaching.puzzle import PrintedPuzzle, Scene


class QuestionSeries(Task):
    """A right answer leads straight to the next question, and its reply is said under that."""

    def __init__(self, *questions: MultipleChoice) -> None:
        super().__init__(questions[-1].record)
        self.questions = questions

    def scene(self, actions: Actions) -> Scene:
        reply = ""
        for number, (question, action) in enumerate(zip(self.questions, actions, strict=False), 1):
            answered = question.scene((action,))
            if not answered.correct or number == len(self.questions):
                if number < len(actions):
                    raise InputError(_("This puzzle has already been answered."))
                return answered
            reply = answered.feedback
        return replace(self.questions[len(actions)].scene(()), feedback=reply)

    def retried(self, actions: Actions) -> Actions:
        return actions[:-1]

    def next_action(self, actions: Actions) -> str:
        return self.questions[len(actions)].next_action(())

    def paper(self) -> PrintedPuzzle:
        return self.questions[-1].paper()
