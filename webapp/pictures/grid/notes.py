"""What may stand beside a board: the pieces' Grundy numbers in binary, or amounts of work."""

import math

from solver.core.formatting import amount
from solver.core.messages import Words, _, ngettext, pgettext
from solver.games.grid.presentation.figures import BoardFigure, TallyFigure
from webapp.pictures.drawing import Controls
from webapp.pictures.shapes import AFTER_MOTION, Bounds, Box, Canvas, Panel
from webapp.pictures.tables import table

_MOST_ROOMY_BITS = 3


def xor_columns(figure: BoardFigure, controls: Controls) -> Panel:
    (before, total, after, moved), move = figure.xor_columns(), figure.xor_move
    places = range(max(2, max([*before, *after]).bit_length()))[::-1]

    def binary(number: int, total: int, role: str = "") -> Panel:
        """A 1 is filled in where its column has an odd number of them, as the total shows."""
        bits = [(number >> place & 1, total >> place & 1) for place in places]
        digits = [
            Panel(str(bit), "span", role="bit" + " one" * bit + " odd" * odd) for bit, odd in bits
        ]
        return Panel([Panel(f"{number} =", "span", role="decimal"), " ", *digits], role=role)

    headings = [Panel(_("Piece")), Panel(pgettext("before a move", "Now"))]
    pieces = zip(figure.grid.pieces, before, strict=True)
    rows = [[Panel(str(cell)), binary(number, total)] for cell, number in pieces]
    totals = [Panel(_("XOR")), binary(total, total)]
    if move:
        headings.append(Panel(_("To {target}", target=move.target)))
        for piece, number in enumerate(after):
            rows[piece].append(binary(number, 0, "changed" * (piece == moved)))
        totals.append(binary(0, 0))
    return table(
        headings,
        rows,
        caption=_("Grundy numbers in binary"),
        total=totals,
        has_row_headings=True,
        role="xor long" if len(places) > _MOST_ROOMY_BITS else "xor",
        motion=AFTER_MOTION if controls.fresh_moves else "",
    )


def tally(figure: TallyFigure) -> Panel:
    most, least = max(figure.amounts.values()), min(figure.amounts.values())
    is_logarithmic, latest = most > 200 * least, list(figure.amounts)[-1]

    def entry(label: Words, count: int) -> Panel:
        share = math.log(count + 1) / math.log(most + 1) if is_logarithmic else count / most
        bar = Box(0, 0, round(max(share * 100, 0.8), 1), 6, 1)
        visits = ngettext("{amount} visit", "{amount} visits", count, amount=amount(count))
        canvas = Canvas(Bounds(0, 0, 100, 6), [bar], fit="stretch")
        value = Panel([Panel(visits, is_prose=True), canvas], "dd")
        return Panel([Panel(label, "dt"), value], role="past" * (label != latest))

    bars = Panel(
        [entry(label, count) for label, count in figure.amounts.items()], "dl", role="tally"
    )
    note = _("The bars show the number of digits; to scale, the table’s would be invisible.")
    return Panel([bars, Panel(note, "p", role="quiet") if is_logarithmic else None])
