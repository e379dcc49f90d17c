"""Saves a teacher's assignments, and lists them."""

from collections.abc import Sequence

from sqlalchemy import exists, func, select
from sqlalchemy.orm import Session

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom import rules
from webapp.classroom.site import OPEN_SECONDS
from webapp.classroom.tables import Json
from webapp.homework import attempts, limits
from webapp.homework.messages import SaveAssignment
from webapp.homework.site import address, now, rates
from webapp.homework.tables import Assignment, Student


def owned_by(session: Session, teachers: Sequence[str]) -> Sequence[Assignment]:
    owned = select(Assignment).where(Assignment.teacher.in_(teachers))
    return session.scalars(owned.order_by(Assignment.created_at.desc())).all()


def save(session: Session, teachers: Sequence[str], sent: SaveAssignment) -> Assignment:
    """The same id again changes the assignment, so a repeated request makes no second one."""
    same = select(Assignment).where(Assignment.teacher.in_(teachers), Assignment.uid == sent.id)
    assignment = session.scalar(same.limit(1).with_for_update())
    if not assignment:
        return _create(session, teachers[0], sent)
    before = assignment.by_name
    assignment.title, assignment.exercises = sent.title, sent.exercises
    changed = [
        name
        for name, exercise in assignment.by_name.items()
        if _judged_by(before.get(name)) != _judged_by(exercise)
    ]
    attempts.forget_confirmations(session, assignment.code, changed)
    return assignment


def summary_of(session: Session, assignment: Assignment) -> Json:
    counts = select(func.count(Student.seen_at), func.count(Student.position))
    joined, on_roster = session.execute(counts.where(Student.code == assignment.code)).one()
    return {
        "code": assignment.code,
        "assignment": assignment.payload,
        "createdAt": assignment.created_at,
        "joined": joined,
        "onRoster": on_roster,
    }


def is_any_open(session: Session) -> bool:
    """Whether a teacher has lately let the room's network in for an assignment."""
    lately = Assignment.opened_at > now() - OPEN_SECONDS * 1000
    return bool(session.scalar(select(exists().where(lately))))


def _judged_by(exercise: str | Json | None) -> object:
    """All that decides a verdict. A mended statement leaves the passes confirmed."""
    return (exercise["harness"], exercise["cases"]) if isinstance(exercise, dict) else exercise


def _create(session: Session, teacher: str, sent: SaveAssignment) -> Assignment:
    rates().new_assignments.spend(address())
    count = select(func.count(Assignment.code))
    own = count.where(Assignment.teacher == teacher)
    if session.scalars(own).one() >= limits.MAX_TEACHER_ASSIGNMENTS:
        text = translatable("You have {limit:,} assignments already. Delete old ones.")
        raise RefusalError("too-large", text, limit=limits.MAX_TEACHER_ASSIGNMENTS)
    if session.scalars(count).one() >= limits.MAX_ASSIGNMENTS:
        text = translatable("This site holds {limit:,} assignments already. Delete old ones.")
        raise RefusalError("too-large", text, limit=limits.MAX_ASSIGNMENTS)
    assignment = Assignment(
        code=next(code for code in iter(rules.new_code, "") if not session.get(Assignment, code)),
        teacher=teacher,
        uid=sent.id,
        title=sent.title,
        exercises=sent.exercises,
        created_at=now(),
    )
    session.add(assignment)
    return assignment
