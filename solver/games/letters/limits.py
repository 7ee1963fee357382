"""How long a string can be."""

LETTERS = 1_000_000
PLAYABLE_LETTERS = 1_000
ACCENTS_PER_LETTER = 4
# Of input, with generous room for separators and blank space.
CHARACTERS = 6_000_000
