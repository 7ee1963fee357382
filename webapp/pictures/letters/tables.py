"""Pictures that are mostly words, which are HTML so that they wrap."""

from dataclasses import replace

from solver.games.letters.presentation.figures import (
    ArgumentFigure,
    ParityFigure,
    WordsFigure,
    in_order,
)
from webapp.pictures.drawing import Controls, draw, templated
from webapp.pictures.letters.tiles import small_tiles
from webapp.pictures.shapes import Drawing

# The styles keep a column of this many tiles.
_MOST_LETTERS_BESIDE_A_NOTE = 11


@draw.register
def _argument(figure: ArgumentFigure, controls: Controls) -> Drawing:
    # The argument stays on screen through its question, and its game need not be played again.
    shown = replace(controls, animated=controls.animated and figure.faulty is not None)
    return templated(
        "letters/argument", controls, figure=figure, example=draw(figure.example, shown)
    )


@draw.register
def _parity(figure: ParityFigure, controls: Controls) -> Drawing:
    cells = {
        case: (in_order(word), small_tiles(word, figure.palette), winner)
        for case, (word, winner) in figure.cells.items()
    }
    return templated("letters/parity", controls, cells=cells, lit=figure.lit, mover=figure.mover)


@draw.register
def _words(figure: WordsFigure, controls: Controls) -> Drawing:
    words = [(in_order(word), small_tiles(word, figure.palette)) for word in figure.words]
    are_long = max(map(len, figure.words)) > _MOST_LETTERS_BESIDE_A_NOTE
    return templated("letters/words", controls, words=words, notes=figure.notes, are_long=are_long)
