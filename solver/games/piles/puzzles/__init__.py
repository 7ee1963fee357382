"""The piles' practice puzzles, all from positions with a locked pile."""

from solver.games.piles.puzzles import longest_reply, trap, win_within

KINDS = (win_within.KIND, trap.KIND, longest_reply.KIND)
