"""The teacher's table, read a few students at a time so that everyone else is still served."""

from collections.abc import Iterator, Sequence

from webapp.classroom.tables import Json
from webapp.common.turns import Turns
from webapp.homework import attempts, students
from webapp.homework.attempts import Progress
from webapp.homework.site import open_session
from webapp.homework.students import Listed
from webapp.homework.tables import Assignment, Student

_BATCH_STUDENTS = 5

TableRow = tuple[Listed, dict[str, Progress]]


def rows_of(everyone: Sequence[Listed]) -> Iterator[TableRow]:
    """It yields to other requests, so it must not be called inside a session."""
    # Not the queue of page loads, which this loop would take again before anyone waiting in it.
    turns = Turns()
    for first in range(0, len(everyone), _BATCH_STUDENTS):
        batch = everyone[first : first + _BATCH_STUDENTS]
        turns.wait()
        with open_session() as session:
            progress = attempts.progress_of(session, [student.id for student in batch])
        yield from ((student, progress[student.id]) for student in batch)


def payload(assignment: Assignment, student: Student | Listed, work: dict[str, Progress]) -> Json:
    return students.payload(student) | {
        "onRoster": student.position is not None,
        "joined": student.seen_at is not None,
        # Attempts at an exercise that was taken out are kept, in case it is put back.
        "progress": {name: work[name]._asdict() for name in assignment.by_name if name in work},
    }
