"""How homework's routes reach the database, find an assignment, and know its teacher."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from flask import Blueprint, current_app, request
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom import access, rules
from webapp.classroom.site import classroom
from webapp.common import refusals
from webapp.homework.limits import Rates
from webapp.homework.tables import Assignment


def now() -> int:
    """In milliseconds, as the pages count."""
    return time.time_ns() // 1_000_000


def address() -> str:
    return request.remote_addr or ""


def rates() -> Rates:
    if "homework_rates" not in current_app.extensions:
        current_app.extensions["homework_rates"] = Rates()
    found: Rates = current_app.extensions["homework_rates"]
    return found


def open_session(durable: bool = False) -> AbstractContextManager[Session]:
    return classroom().school.database.session(durable)


def teachers() -> list[str]:
    """The digests of this browser's secrets."""
    return list(map(rules.digest, access.teacher_secrets()))


@contextmanager
def teaching(code: str, changing: bool = False) -> Iterator[tuple[Session, Assignment]]:
    """The assignment, for its teacher alone. A change holds off others, and is durable.

    A wrong secret and a wrong code are refused alike, so this tells a guesser nothing.
    """
    with open_session(durable=changing) as session:
        found = session.get(Assignment, rules.read_code(code), with_for_update=changing or None)
        if not found or found.teacher not in teachers():
            text = translatable(
                "Only the browser that set this assignment, or one with its key, can do this."
            )
            raise RefusalError("not-teacher", text)
        yield session, found


@contextmanager
def visiting(code: str, changing: bool = False) -> Iterator[tuple[Session, Assignment]]:
    """The assignment, by a code that a visitor gave, which therefore counts as a guess."""
    code = rules.read_code(code)
    with open_session(durable=changing) as session:
        found = session.get(Assignment, code, with_for_update=changing or None)
        classroom().school.rates.guesses.judge(address(), code, found is not None)
        if not found:
            text = translatable("No assignment has the code {code}. Check it with your teacher.")
            raise RefusalError("no-assignment", text, code=code[:12])
        yield session, found


def find_assignment(code: str) -> Assignment:
    with visiting(code) as (_, assignment):
        return assignment


def student_addresses(assignment: Assignment) -> list[str]:
    """Those that a student's device may be able to reach, the likeliest first."""
    return [f"{root}homework/{assignment.code}" for root in classroom().lan.roots()]


def teacher_blueprint(name: str, import_name: str) -> Blueprint:
    """For routes that set the teacher's cookies, and take no request from another site."""
    blueprint = Blueprint(name, import_name, url_prefix="/homework")
    blueprint.before_request(access.forbid_framing)
    blueprint.before_request(_guard_forms)
    blueprint.after_request(access.set_cookies)
    blueprint.context_processor(lambda: {"form_token": access.form_token})
    blueprint.register_error_handler(RefusalError, _refuse)
    return blueprint


def _guard_forms() -> None:
    if request.method == "POST":
        request.max_content_length = access.MAX_FORM_BYTES
        access.check_form()


def _refuse(refusal: RefusalError) -> ResponseReturnValue:
    return refusals.reply(refusal) if "X-Form-Token" in request.headers else refusals.page(refusal)
