"""The private routes of a student's page. A token in the body says who asks: there is no cookie."""

from flask import Blueprint
from sqlalchemy import select
from sqlalchemy.orm import Session

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom import rules
from webapp.classroom.tables import Json
from webapp.common import refusals, turns
from webapp.homework import attempts, messages, students
from webapp.homework.limits import MAX_HAND_IN_ATTEMPTS
from webapp.homework.site import address, open_session, rates, visiting
from webapp.homework.tables import Assignment, Student

blueprint = Blueprint("homework_student_routes", __name__, url_prefix="/homework/api/<code>")
blueprint.register_error_handler(RefusalError, refusals.reply)
blueprint.before_request(turns.page_loads.wait)


@blueprint.post("/join")
def join(code: str) -> Json:
    body = messages.Join.read()
    rates().joins.spend(address())
    with visiting(code, changing=True) as (session, assignment):
        student = students.join(session, assignment, body.name, body.token)
        return _membership(session, student, body.token)


@blueprint.post("/resume")
def resume(code: str) -> Json:
    body = messages.Resume.read()
    with visiting(code, changing=True) as (session, assignment):
        owner = select(Student).filter_by(code=assignment.code, personal_code=body.personal_code)
        student = session.scalar(owner.with_for_update())
        guess = f"{assignment.code} {body.personal_code}"
        rates().personal_codes.judge(address(), guess, student is not None)
        if not student:
            text = translatable(
                "Nobody in this assignment has that personal code. Your teacher can look yours up."
            )
            raise RefusalError("bad-personal-code", text)
        rates().student_requests.spend(student.id)
        students.add_device(session, student, body.token)
        return _membership(session, student, body.token)


@blueprint.post("/membership")
def membership(code: str) -> Json:
    body = messages.FromDevice.read()
    with open_session() as session:
        return _membership(session, _sender(session, code, body.token), body.token)


@blueprint.post("/hand-in")
def hand_in(code: str) -> Json:
    body = messages.HandIn.read()
    if len(body.attempts) > MAX_HAND_IN_ATTEMPTS:
        text = translatable("A hand-in holds at most {limit} attempts.")
        raise RefusalError("too-large", text, limit=MAX_HAND_IN_ATTEMPTS)
    with open_session(durable=True) as session:
        student = _sender(session, code, body.token)
        assignment = session.get_one(Assignment, student.code)
        receipt = attempts.store(session, assignment, student, body.attempts)
    return {"stored": receipt.stored, "refused": receipt.refused}


def _sender(session: Session, code: str, token: str) -> Student:
    """A wrong code is refused as a wrong token is. So it need not count as a guess, and one
    student's guessing never stops a classmate's hand-in."""
    student = students.by_token(session, rules.read_code(code), token)
    if not student:
        text = translatable("This browser is no longer part of the assignment. Join it again.")
        raise RefusalError("not-joined", text)
    rates().student_requests.spend(student.id)
    return student


def _membership(session: Session, student: Student, token: str) -> Json:
    progress = attempts.progress_of(session, [student.id])[student.id]
    code = attempts.code_of(session, student.id, [each.last for each in progress.values()])
    return {
        "token": token,
        "personalCode": student.personal_code,
        "student": students.payload(student),
        "work": {name: each._asdict() | code[each.last] for name, each in progress.items()},
    }
