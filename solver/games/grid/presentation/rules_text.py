"""The rules, in words."""

from solver.core.messages import _, ngettext
from solver.games.grid.rules import Grid, Piece


def how_to_move(grid: Grid) -> str:
    match grid.piece:
        case Piece.KING:
            return ngettext(
                "The players take turns to move the piece one step right, down or diagonally.",
                "The players take turns to move any one of the {n} pieces "
                "one step right, down or diagonally.",
                len(grid.pieces),
            )
        case Piece.ROOK:
            return ngettext(
                "The players take turns to move the piece any distance right or down.",
                "The players take turns to move any one of the {n} pieces "
                "any distance right or down.",
                len(grid.pieces),
            )
        case Piece.QUEEN:
            return ngettext(
                "The players take turns to move the piece any distance right, down or diagonally.",
                "The players take turns to move any one of the {n} pieces "
                "any distance right, down or diagonally.",
                len(grid.pieces),
            )


def how_it_ends(grid: Grid) -> str:
    return _("Whoever cannot move wins.") if grid.misere else _("Whoever cannot move loses.")
