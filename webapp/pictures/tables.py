"""Tables, which are HTML so that they wrap and can be read cell by cell."""

from collections.abc import Sequence
from dataclasses import replace

from solver.teaching.figures import TableFigure
from webapp.pictures.drawing import Controls, draw
from webapp.pictures.shapes import Drawing, Panel

Row = Sequence[Panel]


def table(
    headings: Row,
    rows: Sequence[Row],
    *,
    caption: str = "",
    total: Row = (),
    has_row_headings: bool = False,
    role: str = "",
    motion: str = "",
) -> Panel:
    def line(row: Row) -> Panel:
        cells = [replace(cell, element="td") for cell in row]
        if has_row_headings:
            cells[0] = replace(row[0], element="th", reads_as="rowheader")
        return Panel(cells, "tr")

    head = Panel([replace(cell, element="th", reads_as="columnheader") for cell in headings], "tr")
    parts = [
        Panel(caption, "caption") if caption else None,
        Panel([head], "thead"),
        Panel([line(row) for row in rows], "tbody"),
        Panel([line(total)], "tfoot") if total else None,
    ]
    return Panel(parts, "table", role=role, motion=motion)


@draw.register
def _facts(figure: TableFigure, controls: Controls) -> Drawing:
    def cells(row: Sequence[str]) -> Row:
        # The last column is the answer, which may be in words.
        return [*(Panel(fact, is_verbatim=True) for fact in row[:-1]), Panel(row[-1])]

    tables = [
        table(cells(figure.headings), [cells(row) for row in section.rows], caption=section.title)
        for section in figure.sections
    ]
    caption = Panel(figure.caption, "p", role="caption")
    return Panel([caption, *tables], role="facts wrapping", label=figure.caption, reads_as="group")
