from solver.games.sticks.presentation.presenter import PRESENTER
from solver.games.sticks.puzzles.colouring import ColourTheStrip
from solver.games.sticks.puzzles.moves import SticksWinningMoves
from solver.games.sticks.puzzles.period import FindThePeriod
from solver.games.sticks.puzzles.side import SticksSide

KINDS = (SticksSide(PRESENTER), SticksWinningMoves(), ColourTheStrip(), FindThePeriod())
