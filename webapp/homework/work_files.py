"""Imports a work file, and asks the teacher whenever it is not sure whose work it is."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from solvers.errors import RefusalError, quoted
from solvers.i18n import Message, translatable
from webapp.classroom.tables import Json
from webapp.common import i18n
from webapp.homework import attempts, names, students
from webapp.homework.limits import MAX_STUDENT_ATTEMPTS
from webapp.homework.messages import ImportWork
from webapp.homework.students import Listed
from webapp.homework.tables import Assignment, Attempt, Student

_SAMPLED_ATTEMPTS = 20
_QUESTIONS = {
    "same-name": translatable(
        "There is already a student called {name}. Is this the same student, or another?"
    ),
    "same-work": translatable(
        "The file of {name} holds attempts that were handed in under another name. "
        "Is this the same student, or another?"
    ),
    "not-on-roster": translatable("{name} is not on the roster. Whose work is this?"),
}


class _UndecidedError(Exception):
    def __init__(self, reason: str, candidates: Sequence[Listed]) -> None:
        self.reason, self.candidates = reason, candidates


def import_work(session: Session, assignment: Assignment, work: ImportWork) -> Json:
    if work.assignment != assignment.uid:
        raise RefusalError("other-assignment", translatable("This is another assignment's work."))
    if len(work.attempts) > 2 * MAX_STUDENT_ATTEMPTS:
        text = translatable("A work file holds at most {limit:,} attempts.")
        raise RefusalError("too-large", text, limit=2 * MAX_STUDENT_ATTEMPTS)
    person = names.read_typed(work.student.name)
    # It has spaces, as no browser's token has, so a work file lets nobody act as its student.
    token = f"file {work.student.id} {names.key(names.label(person))}"
    student = students.by_token(session, assignment.code, token)
    if not student:
        try:
            student = _author(session, assignment, person, work)
        except _UndecidedError as question:
            return _undecided(question, person)
        students.add_device(session, student, token)
    receipt = attempts.store(session, assignment, student, work.attempts)
    return {
        "outcome": "imported",
        "student": students.payload(student),
        "added": len(receipt.added),
        "refused": receipt.refused,
    }


def _author(
    session: Session, assignment: Assignment, person: names.Person, work: ImportWork
) -> Student:
    """Of a file from a browser that is new to the assignment, or under a new name."""
    code, everyone = assignment.code, students.listed(session, assignment.code)
    if work.choice == "new":
        return students.add(session, code, person, everyone)
    if work.choice:
        return students.by_id(session, code, work.choice)
    named = names.matching(names.label(person), everyone, loosely=assignment.has_roster)
    holders = _holders(session, code, work)
    if same := [each for each in named if each.id in holders]:
        return students.by_id(session, code, same[0].id)
    if holders:
        raise _UndecidedError("same-work", [e for e in everyone if e.id in holders or e in named])
    if len(named) == 1 and not named[0].seen_at:
        return students.by_id(session, code, named[0].id)
    if named:
        namesakes = [e for e in everyone if e in named or names.is_numbered(e, person)]
        raise _UndecidedError("same-name", namesakes)
    if assignment.has_roster:
        raise _UndecidedError("not-on-roster", sorted(everyone, key=lambda e: bool(e.seen_at)))
    return students.add(session, code, person, everyone)


def _holders(session: Session, code: str, work: ImportWork) -> set[int]:
    """The students who have some of these attempts already. A newer file keeps the first ones."""
    ends = (*work.attempts[:_SAMPLED_ATTEMPTS], *work.attempts[-_SAMPLED_ATTEMPTS:])
    held = select(Attempt.student_id).join(Student).where(Student.code == code)
    return set(session.scalars(held.where(Attempt.uid.in_([each.id for each in ends]))))


def _undecided(question: _UndecidedError, person: names.Person) -> Json:
    message = Message(_QUESTIONS[question.reason], {"name": quoted(names.label(person))})
    return {
        "outcome": "undecided",
        "reason": question.reason,
        "message": i18n.localize(message),
        "candidates": list(map(students.payload, question.candidates)),
    }
