"""What pictures must show, as data. Each game may define more kinds of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solver.core.position import Position


class Figure:
    """What a picture must show, as data."""

    def shows(self, position: Position) -> bool:
        """Whether this is a picture of that position, so that play can go on from it."""
        return False


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class TableFigure(Figure):
    """Facts to find a pattern in. Sections share their headings; the last column is the answer."""

    caption: str
    headings: Sequence[str]
    sections: Sequence[Section]


@dataclass(frozen=True)
class Node:
    text: str
    # For the player to move there; None where that is hidden, or not known.
    is_winning: bool | None = None
    is_marked: bool = False


@dataclass(frozen=True)
class MovesFigure(Figure):
    """Any game's position, above the positions that its moves lead to."""

    position: Position
    here: Node
    # By the move that leads to each.
    options: Mapping[str, Node]
    has_more_options: bool = False

    def shows(self, position: Position) -> bool:
        return position == self.position
