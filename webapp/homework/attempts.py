"""Stores attempts, once each, and sums up a student's progress from them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import insert, select, update
from sqlalchemy.orm import Session

from solvers.errors import quoted
from solvers.i18n import Message, translatable
from webapp.classroom.tables import Json
from webapp.common import i18n
from webapp.homework import limits
from webapp.homework.messages import SentAttempt, Verdict
from webapp.homework.site import address, now, rates
from webapp.homework.tables import Assignment, Attempt, Student

FAILED, REFUTED, REPORTED, CONFIRMED = "failed", "refuted", "reported", "confirmed"
PASSES = {REPORTED, CONFIRMED}

_RANKS = {FAILED: 0, REFUTED: 1, REPORTED: 2, CONFIRMED: 3}
_OLDEST_FIRST = Attempt.at, Attempt.id


class Progress(NamedTuple):
    """One student's attempts at one exercise."""

    status: str
    tries: int
    attempt: str
    """The one that counts: the latest with the best status."""
    last: str
    diagnosis: str | None
    """The last attempt's, by the teacher's verdict if there is one."""


@dataclass
class Receipt:
    stored: list[str] = field(default_factory=list)
    refused: list[Json] = field(default_factory=list)
    added: list[SentAttempt] = field(default_factory=list)
    """Those of the stored that were new."""


def store(
    session: Session, assignment: Assignment, student: Student, sent: Sequence[SentAttempt]
) -> Receipt:
    """An attempt that cannot be taken is refused alone, so it holds up none behind it."""
    rates().characters.check(address())
    # Always a write, so that the commit also syncs what a killed server wrote and never synced.
    student.seen_at = max(now(), (student.seen_at or 0) + 1)
    held = session.execute(select(Attempt.uid, Attempt.length).filter_by(student_id=student.id))
    lengths = {row.uid: row.length for row in held}
    characters, exercises, receipt = sum(lengths.values()), assignment.by_name, Receipt()
    passed: set[str] | None = None
    for attempt in sent:
        if attempt.id in lengths:
            receipt.stored.append(attempt.id)
            continue
        problem = _problem_with(attempt, exercises)
        if not problem and _is_over(len(lengths) + 1, characters + len(attempt.source)):
            # Even then there is room for the first pass of each exercise.
            if passed is None:
                passed = _passed(session, student) | {a.exercise for a in receipt.added if a.passed}
            if attempt.passed and attempt.exercise not in passed:
                passed.add(attempt.exercise)
            else:
                problem = _no_room()
        if problem:
            receipt.refused.append({"id": attempt.id, "message": i18n.localize(problem)})
            continue
        if passed is not None and attempt.passed:
            passed.add(attempt.exercise)
        lengths[attempt.id] = len(attempt.source)
        characters += len(attempt.source)
        receipt.stored.append(attempt.id)
        receipt.added.append(attempt)
    if receipt.added:
        rows = [_columns_of(attempt, student) for attempt in receipt.added]
        session.execute(insert(Attempt).execution_options(render_nulls=True), rows)
        rates().characters.charge(address(), sum(row["length"] for row in rows))
    return receipt


def confirm(session: Session, student: Student, verdicts: Sequence[Verdict]) -> None:
    for verdict in verdicts:
        session.execute(
            update(Attempt)
            .filter_by(student_id=student.id, uid=verdict.attempt)
            .values(
                confirmed_passed=verdict.passed,
                confirmed_diagnosis=None if verdict.passed else verdict.diagnosis,
            )
        )


def forget_confirmations(session: Session, code: str, exercises: Collection[str]) -> None:
    students = select(Student.id).filter_by(code=code)
    session.execute(
        update(Attempt)
        .where(Attempt.student_id.in_(students), Attempt.exercise.in_(exercises))
        .values(confirmed_passed=None, confirmed_diagnosis=None)
    )


def progress_of(session: Session, students: Collection[int]) -> dict[int, dict[str, Progress]]:
    """By the student's id, and then by exercise."""
    columns = select(
        *(Attempt.student_id, Attempt.exercise, Attempt.uid, Attempt.passed, Attempt.diagnosis),
        *(Attempt.confirmed_passed, Attempt.confirmed_diagnosis),
    )
    rows = session.execute(columns.where(Attempt.student_id.in_(students)).order_by(*_OLDEST_FIRST))
    found: dict[int, dict[str, Progress]] = defaultdict(dict)
    for student, exercise, uid, passed, reported_diagnosis, confirmed, confirmed_diagnosis in rows:
        status, counting, tries = _status(passed, confirmed), uid, 1
        if before := found[student].get(exercise):
            tries += before.tries
            if _RANKS[before.status] > _RANKS[status]:
                status, counting = before.status, before.attempt
        diagnosis = reported_diagnosis if confirmed is None else confirmed_diagnosis
        found[student][exercise] = Progress(status, tries, counting, uid, diagnosis)
    return found


def code_of(session: Session, student_id: int, uids: Collection[str]) -> dict[str, Json]:
    """The language and the source of each of these attempts, by its id."""
    columns = select(Attempt.uid, Attempt.language, Attempt.source)
    rows = session.execute(columns.where(Attempt.student_id == student_id, Attempt.uid.in_(uids)))
    return {uid: {"language": language, "source": source} for uid, language, source in rows}


def history_of(session: Session, student: Student) -> list[Json]:
    stored = select(Attempt).filter_by(student_id=student.id).order_by(*_OLDEST_FIRST)
    return list(map(_payload, session.scalars(stored)))


def _status(passed: bool, confirmed: bool | None) -> str:
    if confirmed:
        return CONFIRMED
    if not passed:
        return FAILED
    return REPORTED if confirmed is None else REFUTED


def _passed(session: Session, student: Student) -> set[str]:
    progress = progress_of(session, [student.id])[student.id]
    return {name for name, each in progress.items() if each.status in PASSES}


def _problem_with(attempt: SentAttempt, exercises: Collection[str]) -> Message | None:
    if attempt.exercise not in exercises:
        text = translatable("This assignment has no exercise {name}.")
        return Message(text, {"name": quoted(attempt.exercise)})
    if len(attempt.source) > limits.MAX_SOURCE_LENGTH:
        text = translatable("The code is longer than the limit of {limit:,} characters.")
        return Message(text, {"limit": limits.MAX_SOURCE_LENGTH})
    return None


def _is_over(count: int, characters: int) -> bool:
    return count > limits.MAX_STUDENT_ATTEMPTS or characters > limits.MAX_STUDENT_CHARACTERS


def _no_room() -> Message:
    text = translatable(
        "A student's attempts are kept up to {count:,}, or {characters:,} characters in all. "
        "From now on, only the first pass of each exercise is kept."
    )
    most = {"count": limits.MAX_STUDENT_ATTEMPTS, "characters": limits.MAX_STUDENT_CHARACTERS}
    return Message(text, most)


def _columns_of(attempt: SentAttempt, student: Student) -> dict[str, Any]:
    return attempt.model_dump(exclude={"id"}) | {
        "uid": attempt.id,
        "student_id": student.id,
        "length": len(attempt.source),
        "diagnosis": None if attempt.passed else attempt.diagnosis,
        # A clock that is years ahead would make this the last attempt for good.
        "at": min(attempt.at, now()),
    }


def _payload(attempt: Attempt) -> Json:
    sent = ("exercise", "language", "source", "passed", "diagnosis", "at")
    verdict = {"passed": attempt.confirmed_passed, "diagnosis": attempt.confirmed_diagnosis}
    return {
        "id": attempt.uid,
        **{name: getattr(attempt, name) for name in sent},
        "confirmation": None if attempt.confirmed_passed is None else verdict,
    }
