"""How much a request can ask for. docs/input.md lists these beside the solver's own limits."""

from solver.limits import INPUT_BYTES

REQUEST_BYTES = INPUT_BYTES
LINK_BYTES = 32 * 1024
UNPACKED_BYTES = 256 * 1024
FORM_FIELDS = 50
STEPS_PER_CALL = 100
PUZZLES_PER_SET = 20
