"""How much any game can be asked for. docs/input.md lists these, and each game's own."""

MOVES = 2_000
MOVE_CHARACTERS = 100
INPUT_BYTES = 16 * 1024 * 1024
INPUT_LINES = 1_000
