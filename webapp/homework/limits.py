"""How much homework may hold, and how often it may be asked. docs/homework.md states them."""

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom.rates import Allowance, Guesses

MAX_ASSIGNMENTS = 20_000
MAX_TEACHER_ASSIGNMENTS = 200
MAX_ASSIGNMENT_BYTES = 2 * 1024 * 1024
MAX_TITLE_LENGTH = 100
MAX_EXERCISES = 50

MAX_STUDENTS = 1000
MAX_NAME_LENGTH = 60
MAX_DEVICES = 50
"""Of one student. A school's computers forget their tokens every night, so the oldest gives way."""

MAX_SOURCE_LENGTH = 20_000
MAX_STUDENT_ATTEMPTS = 2000
MAX_STUDENT_CHARACTERS = 1_000_000
MAX_HAND_IN_ATTEMPTS = 20
MAX_VERDICTS = 200

MAX_REQUEST_BYTES = 2 * 1024 * 1024
MAX_WORK_BYTES = 8 * 1024 * 1024
MAX_ROSTER_BYTES = 2 * 1024 * 1024


def check_student_count(count: int) -> None:
    if count > MAX_STUDENTS:
        text = translatable("An assignment holds at most {limit:,} students.")
        raise RefusalError("too-large", text, limit=MAX_STUDENTS)


class Rates:
    """What is counted by address has room for a whole school behind one."""

    def __init__(self) -> None:
        # By address
        self.new_assignments = Allowance(60, 0.05)
        self.rosters = Allowance(60, 0.5)
        self.joins = Allowance(600, 1)
        self.personal_codes = Guesses(Allowance(100, 0.1))
        self.characters = Allowance(50_000_000, 20_000)
        # By student
        self.student_requests = Allowance(120, 2)
