"""The piles' practice puzzles, all from positions with a locked pile."""

from solver.games.piles.puzzles.reply import LongestReply
from solver.games.piles.puzzles.trap import SetTheTrap
from solver.games.piles.puzzles.within import WinWithin

KINDS = (WinWithin(), SetTheTrap(), LongestReply())
