"""The piles' practice puzzles, all from positions with a locked pile."""

from solver.piles.puzzles.reply import LongestReply
from solver.piles.puzzles.trap import SetTheTrap
from solver.piles.puzzles.within import WinWithin

KINDS = (WinWithin(), SetTheTrap(), LongestReply())
