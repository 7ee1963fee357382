"""How much the solver can be asked for. docs/input.md lists these; the rules hold their own."""

BOARD_SIDE = 200
PIECES = 4
LETTERS = 1_000_000
PLAYABLE_LETTERS = 1_000
ACCENTS_PER_LETTER = 4
MOVES = 2_000
MOVE_CHARACTERS = 100
INPUT_BYTES = 16 * 1024 * 1024
INPUT_LINES = 1_000
# Characters of input, with generous room for separators and blank space.
GRID_CHARACTERS = 500_000
PILES_CHARACTERS = 10_000
LETTERS_CHARACTERS = 6_000_000
