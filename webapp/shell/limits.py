"""How much a request can ask for, and a class can hold. docs/input.md lists the first kind."""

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

# Live classes. docs/class.md lists these.
DAYS_KEPT = 7
SECONDS_KEPT = DAYS_KEPT * 24 * 60 * 60
CLASSES = 2_000
CLASSES_AN_ADDRESS = 100
CLASSES_A_BROWSER = 50
STUDENTS = 400
STUDENTS_A_BROWSER = 6
NAME_CHARACTERS = 30
ACTIVITIES = 100
ANSWERS_A_STUDENT = 1_000
TEACHERS_DEVICES = 10

# Different wrong codes in that time. A browser runs out long before the school that it is in.
WRONG_CODE_SECONDS = 60
WRONG_CODES_A_BROWSER = 10
WRONG_CODES_AN_ADDRESS = 100
# How long a class counts as being invited in, after its code has left the teacher's screen.
INVITATION_SECONDS = 2 * 60
