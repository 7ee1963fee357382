"""Named starts. The sample is that of Codeforces 1375F."""

from solver.core.game import Start
from solver.core.messages import N_
from solver.games.piles import GAME
from solver.teaching.presenter import Example

SAMPLES = (GAME.start,)

EXAMPLES = (
    Example(N_("Contest sample"), SAMPLES[0]),
    Example(N_("Equal steps, nothing locked"), Start("3 6 9")),
    Example(N_("A ready-made trap"), Start("3 7 11", {"locked": 3})),
    Example(N_("One step from the trap"), Start("2 5 7", {"locked": 3})),
    Example(N_("Far apart"), Start("1 2 1000000000")),
    Example(N_("Huge and close"), Start("999999998 999999999 1000000000")),
)
