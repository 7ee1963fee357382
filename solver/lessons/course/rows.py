"""What the two lessons about rows of sticks share."""

from dataclasses import replace

from solver.core.record import Record
from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.rules import Sticks
from solver.lessons.positions import game_of
from solver.teaching.strip import StripFigure

# The rules that break the first pattern in one lesson, and that need numbers in the next.
RAGGED = "1,3,4"


def rows_of(sizes: str, take: str, *moves: str) -> Record[Sticks]:
    return game_of("sticks", sizes, *moves, take=take)


def above(strip: StripFigure, record: Record[Sticks]) -> RowsFigure:
    return replace(RowsFigure.after(record), strip=strip)
