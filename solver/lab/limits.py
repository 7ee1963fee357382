"""How much a rule can ask for. docs/lab.md lists these."""

CHARACTERS = 400
DEPTH = 20
# Rules have no loops, so parts × cases bounds the work of a whole trial.
PARTS = 100
NUMBER_EXPONENT = 30
LARGEST_NUMBER: int = 10**NUMBER_EXPONENT
