"""The beats of a board's motion: moves one at a time, or a wave across the cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from solver.games.grid import waves
from solver.games.grid.board import Cell
from solver.games.grid.figures import BoardFigure
from solver.games.grid.waves import Moment, Run
from webapp.pictures.drawing import Controls
from webapp.pictures.film import Beat, Film
from webapp.pictures.grid.window import Window

# All in milliseconds.
_MOVE = 380
_PAUSE = 340
_APPEARING = 200
_LONGEST_LINE = 2600
_SIEVE_BEAT, _LONGEST_SIEVE = 520, 5200
_RIPPLE_BEAT, _LONGEST_RIPPLE = 170, 1500


@dataclass(frozen=True)
class Timing:
    # One for each of the trail's last moves.
    moves: Sequence[Beat] = ()
    # When the arrows and outlines about the next move appear.
    outlook: Beat | None = None
    # When each cell of the close-up changes, and each band of an overview.
    changes: Mapping[Cell, Moment] = field(default_factory=dict)
    bands: Mapping[Moment, Sequence[Run]] = field(default_factory=dict)
    wave: Mapping[Moment, Beat] = field(default_factory=dict)
    # Once the moves or the wave are over.
    landing: Beat | None = None

    def beat_of(self, cell: Cell) -> Beat | None:
        return self.wave[self.changes[cell]] if cell in self.changes else None


def timing_of(figure: BoardFigure, window: Window, controls: Controls) -> Timing:
    film = Film()
    if controls.animated and figure.earlier:
        outlook = film.then("reason", 2 * _APPEARING) if figure.good_moves else None
        changes = waves.moments(figure, (cell for row in window.cells for cell in row))
        bands = {} if window.is_whole else waves.bands(figure)
        wave = _wave(film, {*changes.values(), *bands}, sieved=figure.sieved)
        waits = figure.sieved or any(cell in changes for cell in figure.grid.pieces)
        landing = film.then("landing", _APPEARING) if waits else None
        return Timing((), outlook, changes, bands, wave, landing)
    count = controls.fresh_moves or figure.demonstrated * controls.animated
    if not (count := min(count, len(figure.trail))):
        return Timing()
    haste = min(1, _LONGEST_LINE / (count * (_MOVE + _PAUSE)))
    length, pause = round(_MOVE * haste), round(_PAUSE * haste)
    moves = [
        film.then("reply" if n % 2 else "move", length, pause=pause if n else 0)
        for n in range(count)
    ]
    landing = film.then("landing", _APPEARING)
    return Timing(moves, landing, landing=landing)


def _wave(film: Film, moments: set[Moment], *, sieved: bool) -> dict[Moment, Beat]:
    usual, longest = (_SIEVE_BEAT, _LONGEST_SIEVE) if sieved else (_RIPPLE_BEAT, _LONGEST_RIPPLE)
    length = min(usual, longest // max(len(moments), 1))

    def beat(moment: Moment) -> Beat:
        if sieved:
            name = "winning" if moment.makes_winners else "losing"
            return film.then(name, length * 2 // 3, pause=length // 3)
        # Each diagonal starts before the last has finished.
        return film.then("ripple", 2 * length, pause=-length if film.beats else length)

    return {moment: beat(moment) for moment in sorted(moments)}
