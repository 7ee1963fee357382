"""Why the grid's winner wins."""

from dataclasses import replace

from solver.core.options import Settings
from solver.core.record import Record
from solver.games.grid.board import Cell
from solver.games.grid.explanation import cell_by_cell, colours, recursion_cost, sums
from solver.games.grid.rules import Grid, Piece
from solver.teaching.explanation import Explanation
from solver.teaching.listing import Constant, Listing, load_listing


def explain(record: Record[Grid], view: Settings) -> Explanation[Grid]:
    grid = record.position
    if grid.several or (view.get("numbers") == "grundy" and not grid.misere):
        induction = cell_by_cell.numbering(grid)
        chapters = [sums.meaning(grid), *induction, *sums.verdict(record)]
        listing = _listing(grid, "grundy", PIECES=[(*cell,) for cell in grid.pieces])
    else:
        induction = cell_by_cell.colouring(grid)
        chapters = [
            colours.meaning(grid),
            *induction,
            colours.verdict(record),
            recursion_cost.why_a_table(grid),
        ]
        listing = _colouring_listing(grid)
    chapters = [replace(each, jumps_to=induction[0].name) for each in chapters]
    return Explanation(chapters, listing.for_mover(grid.to_move))


def _colouring_listing(grid: Grid) -> Listing:
    if (grid.piece, grid.misere, grid.pieces) == (Piece.KING, False, (Cell(1, 1),)):
        return load_listing("grid", "king")
    return _listing(grid, "variant", MISERE=grid.misere, START=(*grid.pieces[0],))


def _listing(grid: Grid, name: str, **constants: Constant) -> Listing:
    steps: list[tuple[int, ...]] = [(way.rows, way.columns) for way in grid.piece.directions]
    return load_listing("grid", name, {"STEPS": steps, "SLIDES": grid.piece.slides, **constants})
