from solver.games.sticks.rules import SticksRules
from solver.games.sticks.takes import read_takes


def rules_of(take, split=False, misere=False):
    return SticksRules(read_takes(take), split, misere)
