"""How much live classes can hold. docs/class.md lists these."""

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
