from itertools import product

from solver.games import catalogue

GRID, PILES, LETTERS, STICKS = map(catalogue.game, ("grid", "piles", "letters", "sticks"))
VARIANTS = [
    {"piece": piece, "misere": misere}
    for piece, misere in product(("king", "rook", "queen"), (False, True))
]
EVERY_SUBJECT = [(LETTERS, {}), (PILES, {}), *((GRID, rules) for rules in VARIANTS)]
EVERY_SUBJECT += [
    (STICKS, {"take": take, "split": split, "misere": misere})
    for take, split, misere in [
        ("1-3", False, False),
        ("1,3,4", False, True),
        ("2,4,7", False, False),
        ("any", False, False),
        ("any", True, True),
        ("1,2", True, False),
        ("2", True, False),
    ]
]


def subject(game):
    return catalogue.bundle(game.name).lab.subject
