"""What the practice page's link holds, and what its buttons do."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from solver.errors import InputError
from solver.game import Game
from solver.limits import MOVE_CHARACTERS
from solver.options import Option, Settings
from solver.puzzle import Puzzle, Scene
from webapp import limits, links, puzzle_sets
from webapp.links import DamagedLinkError, Fields
from webapp.puzzle_sets import Puzzles
from webapp.state import DISPLAY, REVEAL, changed_view

RIGHT, WRONG, UNTRIED = "y", "n", "o"
_DEFAULT_SET_SIZE = 5


def _options(game: Game[Any]) -> tuple[Option, ...]:
    return (*puzzle_sets.recipe_options(game), *DISPLAY, REVEAL)


@dataclass(frozen=True)
class Practice:
    game: Game[Any]
    view: Settings
    puzzles: Puzzles
    # A set ends with its results; a lone puzzle is followed by another, for ever.
    is_set: bool
    # A letter for each puzzle: how the first attempt went.
    results: str
    number: int = 1
    actions: tuple[str, ...] = ()

    @classmethod
    def drawn(cls, game: Game[Any], view: Settings, count: int | None, after: str = "") -> Self:
        puzzles = puzzle_sets.draw_set(game, view, count or 1, after)
        return cls(game, {**view, "reveal": False}, puzzles, bool(count), UNTRIED * len(puzzles))

    @classmethod
    def read(cls, game: Game[Any], fields: Fields) -> Self:
        """A link with no puzzles in it draws new ones."""
        links.check_version(fields)
        view = links.read_settings(_options(game), fields)
        packed = fields.get("set", fields.get("puzzle"))
        if packed is None:
            if "v" in fields:
                raise DamagedLinkError("The link has lost its puzzle; it may have been cut short.")
            count = puzzle_sets.read_count(fields, 1) if "count" in fields else None
            return cls.drawn(game, view, count)
        puzzles, is_set = puzzle_sets.read_set(game, packed), "set" in fields
        results = fields.get("r", UNTRIED * len(puzzles))
        if not re.fullmatch(f"[{RIGHT}{WRONG}{UNTRIED}]{{{len(puzzles)}}}", results):
            raise DamagedLinkError("The link’s results do not match its puzzles.")
        number = links.read_number(fields, "n", range(1, len(puzzles) + 1 + is_set), 1)
        actions = links.read_list(fields.get("a", ""))
        return cls(game, view, puzzles, is_set, results, number, actions)

    def puzzle_fields(self) -> dict[str, str]:
        """The link to give to someone else: the puzzles, with no attempt and no answer."""
        packed = {"set" if self.is_set else "puzzle": puzzle_sets.write_set(self.puzzles)}
        return packed | links.write_settings(puzzle_sets.recipe_options(self.game), self.view)

    def fields(self) -> dict[str, str]:
        fields = self.puzzle_fields() | links.write_settings(_options(self.game), self.view)
        if self.number > 1:
            fields["n"] = str(self.number)
        if self.results.strip(UNTRIED):
            fields["r"] = self.results
        if self.actions:
            fields["a"] = links.write_list(self.actions)
        return fields

    @property
    def finished(self) -> bool:
        return self.number > len(self.puzzles)

    @property
    def puzzle(self) -> Puzzle[Any]:
        return self.puzzles[self.number - 1]

    @cached_property
    def scene(self) -> Scene:
        if len(self.actions) > limits.ACTIONS_PER_ATTEMPT:
            raise InputError(f"An attempt can have at most {limits.ACTIONS_PER_ATTEMPT:,} clicks.")
        return self.puzzle.scene(self.actions)

    @property
    def settled(self) -> bool:
        return self.view["reveal"] or self.scene.correct is not None

    def changed_by(self, form: Fields) -> Self:
        view = changed_view(_options(self.game), self.view, form)
        if form.get("box") == "set":
            return self.drawn(self.game, view, puzzle_sets.read_count(form, _DEFAULT_SET_SIZE))
        if any(option.name in form for option in puzzle_sets.recipe_options(self.game)):
            return self.drawn(self.game, view, None)
        practice, command = replace(self, view=view), form.get("do")
        if command == "back":
            return practice._back()
        if self.finished:
            return practice
        if "act" in form or "entry" in form:
            return practice._acted(form.get("act") or self.puzzle.kind.spell(form.get("entry", "")))
        if command == "next" or (command == "forward" and self.settled):
            return practice._next()
        if command in ("reveal", "forward"):
            return replace(practice, view={**view, "reveal": True})._marked(WRONG)
        return practice._at(self.number) if command == "retry" else practice

    def _acted(self, action: str) -> Self:
        if self.settled:
            raise InputError("This attempt is over. Try again, or go on to the next puzzle.")
        if len(action) > MOVE_CHARACTERS:
            raise InputError(f"An answer can have at most {MOVE_CHARACTERS} characters.")
        after = replace(self, actions=(*self.actions, action))
        if after.scene.slipped or after.scene.correct is False:
            return after._marked(WRONG)
        return after._marked(RIGHT) if after.scene.correct else after

    def _marked(self, result: str) -> Self:
        """Only the first attempt counts."""
        index = self.number - 1
        if self.results[index] != UNTRIED:
            return self
        return replace(self, results=self.results[:index] + result + self.results[index + 1 :])

    def _at(self, number: int) -> Self:
        return replace(self, view={**self.view, "reveal": False}, number=number, actions=())

    def _next(self) -> Self:
        if self.is_set:
            return self._at(self.number + 1)
        return self.drawn(self.game, self.view, None, after=self.puzzle.kind.name)

    def _back(self) -> Self:
        started = not self.finished and (self.actions or self.view["reveal"])
        return self._at(self.number if started else max(self.number - 1, 1))
