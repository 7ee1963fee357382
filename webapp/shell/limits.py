"""How much a request can ask for. docs/input.md lists these beside the solver's own limits."""

from solver.core.limits import INPUT_BYTES

REQUEST_BYTES = INPUT_BYTES
FORM_FIELDS = 50
# Python takes 250 bytes to decode each %XX of a URL-encoded form. The app's own are multipart.
FORM_ESCAPES = 200_000
# Refused text is put back in its box, unless it is far longer than anything that could be meant.
KEPT_CHARACTERS = 1_100_000
JSON_CONTAINERS = 500
JSON_COMMAS = 100_000

LINK_BYTES = 32 * 1024
# A link can hold two, and escaping lengthens them.
BOOKMARK_BYTES = LINK_BYTES // 4
UNPACKED_BYTES = 256 * 1024
# Past this, a projected QR code is too fine for a phone to scan.
SCANNABLE_LINK_BYTES = 1_000

# A lesson leaves room in its link for an attempt at a slide.
LESSON_BYTES = LINK_BYTES * 3 // 4
# The editor's link has the slides that were removed in place of an attempt.
REMOVED_BYTES = LINK_BYTES * 3 // 16
SLIDES = 40
TITLE_CHARACTERS = 80
CAPTION_CHARACTERS = 240
# Beside its slides' links, a file has room for all that can be typed, even if JSON escapes it all.
LESSON_FILE_BYTES = UNPACKED_BYTES + 64 * 1024

STEPS_PER_CALL = 100
CELLS_PER_STROKE = 10_000
PUZZLES_PER_SET = 20
SET_CHARACTERS = 16_000
