"""The piles' practice puzzles, all from positions with a locked pile."""

from solver.games.piles.puzzles.longest_reply import LongestReply
from solver.games.piles.puzzles.trap import SetTheTrap
from solver.games.piles.puzzles.win_within import WinWithin

KINDS = (WinWithin(), SetTheTrap(), LongestReply())
