"""An assignment's students: the roster, joining, and the devices that they work on."""

import secrets
from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Row, delete, select
from sqlalchemy.orm import Session

from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable
from webapp.classroom import rules
from webapp.classroom.tables import Json
from webapp.homework import names
from webapp.homework.limits import MAX_DEVICES, check_student_count
from webapp.homework.names import Person
from webapp.homework.site import now
from webapp.homework.tables import Assignment, Attempt, Device, Student

PERSONAL_CODE_LENGTH = 8

Listed = Row[int, str, str, int | None, int | None]
"""A student's columns, which are quicker to read than a `Student`."""


def listed(session: Session, code: str) -> Sequence[Listed]:
    """In the roster's order, and then as they came."""
    columns = select(Student.id, Student.name, Student.number, Student.position, Student.seen_at)
    order = Student.position.nulls_last(), Student.id
    return session.execute(columns.where(Student.code == code).order_by(*order)).all()


def payload(student: Student | Listed) -> Json:
    label = names.label(student)
    return {"id": student.id, "name": student.name, "number": student.number, "label": label}


def by_id(session: Session, code: str, student_id: int) -> Student:
    """Held against other changes."""
    found = session.get(Student, student_id, with_for_update=True)
    if not found or found.code != code:
        raise RefusalError("no-student", translatable("This student has been removed."))
    return found


def by_token(session: Session, code: str, token: str) -> Student | None:
    """Held against other changes."""
    known = (
        select(Student).join(Device).where(Device.code == code, Device.token == rules.digest(token))
    )
    return session.scalar(known.with_for_update())


def add_device(session: Session, student: Student, token: str) -> None:
    student.seen_at = now()
    newest_first = select(Device).filter_by(student_id=student.id).order_by(Device.added_at.desc())
    for device in session.scalars(newest_first.offset(MAX_DEVICES - 1)).all():
        session.delete(device)
    session.flush()
    session.merge(
        Device(code=student.code, token=rules.digest(token), student_id=student.id, added_at=now())
    )


def add(session: Session, code: str, person: Person, others: Sequence[Listed]) -> Student:
    """One who is not on the roster."""
    check_student_count(len(others) + 1)
    person = names.distinct(person, {names.key(names.label(other)) for other in others})
    student = _new_student(code, person)
    session.add(student)
    session.flush()
    return student


def join(session: Session, assignment: Assignment, typed: str, token: str) -> Student:
    """Never gives a student who has joined before, except to the device that did so."""
    person, everyone = names.read_typed(typed), listed(session, assignment.code)
    typed = names.label(person)
    found = names.matching(typed, everyone, loosely=assignment.has_roster)
    known = by_token(session, assignment.code, token)
    if known and known.id in {each.id for each in found}:
        return known
    if len(found) > 1 and any(each.number for each in found):
        text = translatable("More than one student is called {name}. Type your student number.")
        raise RefusalError("same-name", text, name=quoted(typed))
    if len(found) > 1 or (found and found[0].seen_at):
        raise _taken(typed, assignment.has_roster)
    if not found and assignment.has_roster:
        text = translatable(
            "{name} is not on the roster. Type your name or student number as your teacher has it."
        )
        raise RefusalError("not-on-roster", text, name=quoted(typed))
    if found:
        student = by_id(session, assignment.code, found[0].id)
    else:
        student = add(session, assignment.code, person, everyone)
    add_device(session, student, token)
    return student


def remove(session: Session, student: Student) -> None:
    """A name on the roster stays, for its rightful owner."""
    if student.position is None:
        session.delete(student)
        return
    for table in (Attempt, Device):
        session.execute(delete(table).filter_by(student_id=student.id))
    student.seen_at, student.personal_code = None, _new_personal_code()


def set_roster(session: Session, assignment: Assignment, roster: Sequence[Person]) -> None:
    """A student who has joined keeps the work, and takes the one entry that is surely theirs."""
    before = session.scalars(select(Student).filter_by(code=assignment.code)).all()
    places = _places_on(roster, before)
    kept = [each for each in before if each.id not in places and each.seen_at]
    check_student_count(len(roster) + len(kept))
    taken = {names.key(names.label(person)) for person in roster}
    for student in before:
        student.position = places.get(student.id)
        if student.position is not None:
            student.name, student.number = roster[student.position]
        elif student.seen_at:
            student.name = names.distinct(Person(student.name, student.number), taken).name
            taken.add(names.key(names.label(student)))
        else:
            session.delete(student)
    for position in sorted(set(range(len(roster))) - set(places.values())):
        session.add(_new_student(assignment.code, roster[position], position))
    assignment.has_roster = bool(roster)


def _places_on(roster: Sequence[Person], students: Sequence[Student]) -> dict[int, int]:
    """By the student's id: the entry with the same label, or else number, or else name."""
    places: dict[int, int] = {}
    for text_of in (names.label, lambda each: each.number, lambda each: each.name):
        keys = [names.key(text_of(person)) for person in roster]
        counts, used = Counter(keys), set(places.values())
        free = {key: i for i, key in enumerate(keys) if key and counts[key] == 1 and i not in used}
        for student in students:
            place = free.get(key := names.key(text_of(student)))
            if place is None or student.id in places:
                continue
            # Two numbers that differ belong to two students, whatever their names.
            if len({names.key(student.number), names.key(roster[place].number)} - {""}) < 2:
                places[student.id] = free.pop(key)
    return places


def _new_student(code: str, person: Person, position: int | None = None) -> Student:
    return Student(
        code=code, position=position, personal_code=_new_personal_code(), **person._asdict()
    )


def _new_personal_code() -> str:
    return "".join(secrets.choice(rules.CODE_ALPHABET) for _ in range(PERSONAL_CODE_LENGTH))


def _taken(typed: str, has_roster: bool) -> RefusalError:
    if has_roster:
        text = translatable(
            "{name} has joined already. If that was you, use your personal code, which your "
            "teacher can look up. If not, tell your teacher."
        )
    else:
        text = translatable(
            "{name} has joined already. If that was you, use your personal code, which your "
            "teacher can look up. If not, add your student number to your name."
        )
    return RefusalError("name-taken", text, name=quoted(typed))
