"""What the editor's link holds, and what its buttons and strokes do."""

from dataclasses import dataclass, replace
from typing import Self

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.messages import _
from solver.core.options import Option
from solver.games.grid.board import Cell
from solver.games.grid.contest.parsing import read_board
from solver.games.grid.presentation import board_edits
from solver.games.grid.rules import Grid
from solver.parsing.text import read_small_number
from webapp.pictures.grid.window import fits_whole
from webapp.shell import limits, links
from webapp.shell.links import Fields
from webapp.shell.state import DROPPED, GameState

_TOOLS = {
    "obstacle": board_edits.toggle,
    "start": board_edits.move_start,
    "piece": board_edits.toggle_piece,
}
_TOOL = Option("tool", "view", "obstacle", (*_TOOLS, "look"))


@dataclass(frozen=True)
class Editor:
    state: GameState
    chosen_tool: str
    # The cells whose pieces the last change left no room for.
    dropped: tuple[Cell, ...] = ()

    @classmethod
    def read(cls, state: GameState, fields: Fields) -> Self:
        own = links.read_settings((_TOOL, DROPPED), fields)
        return cls(state, own["tool"], tuple(map(Cell.read, own["dropped"])))

    def fields(self) -> dict[str, str]:
        own = {"tool": self.tool, "dropped": tuple(cell.key for cell in self.dropped)}
        return links.write_settings((_TOOL, DROPPED), own)

    @property
    def grid(self) -> Grid:
        grid: Grid = self.state.link.line.start
        return grid

    @property
    def tool(self) -> str:
        """A board that is shown whole has nowhere else to look."""
        is_idle = self.chosen_tool == "look" and fits_whole(self.grid.board)
        return "obstacle" if is_idle else self.chosen_tool

    def changed_by(self, form: Fields) -> Self:
        tool = links.read_settings([_TOOL], form)["tool"] if "tool" in form else self.tool
        editor = type(self)(self.state, tool)
        if "cell" in form:
            return editor._stroked(form["cell"], form.get("near", ""))
        if form.get("box") == "size":
            size = _side(form.get("height", "")), _side(form.get("width", ""))
            return editor._refitted(board_edits.resize(self.grid, *size))
        if form.get("do") == "clear":
            return editor._refitted(board_edits.clear(self.grid))
        return replace(editor, state=self.state.changed_by(form))

    def with_text(self, text: str) -> Self:
        """The text holds a board alone, so the pieces that have been placed stay."""
        return self._refitted(board_edits.with_board(self.grid, read_board(text)))

    def _stroked(self, stroke: str, near: str) -> Self:
        if stroke.count("_") >= (most := limits.CELLS_PER_STROKE):
            raise InputError(_("A stroke can have at most {most:,} cells.", most=most))
        keys, state = links.read_list(stroke), self.state
        cells = list(map(Cell.read, keys))
        if self.tool == "look":
            return replace(self, state=state.viewing(look=keys[-1:]))
        # An edit in the close-up leaves it still; one on the overview brings it there.
        look = links.read_list(near) or state.view["look"]
        edited = state.with_start(_TOOLS[self.tool](self.grid, cells))
        return replace(self, state=edited.viewing(look=look))

    def _refitted(self, grid: Grid) -> Self:
        dropped = dict.fromkeys(cell for cell in self.grid.pieces if cell not in grid.pieces)
        return replace(self, state=self.state.with_start(grid), dropped=tuple(dropped))


def _side(text: str) -> int:
    if (side := read_small_number(text)) is None:
        raise InputError(_("The size {size} is not a whole number.", size=quoted(text)))
    return side
