"""How large a board can be."""

BOARD_SIDE = 200
PIECES = 4
# Of input, with generous room for separators and blank space.
CHARACTERS = 500_000
