"""What the pages ask of the server while teaching. These routes are private."""

from typing import Annotated, Any

from flask import Blueprint

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.lessons import tasks
from solvers.lessons.hunts import describe_bug
from solvers.questions import selection
from webapp.common import i18n, refusals, run_cache, running
from webapp.common.validation import Between, BodyWithOptions

blueprint = Blueprint("lessons", __name__, url_prefix="/teach")
blueprint.register_error_handler(RefusalError, refusals.reply)

_Reply = dict[str, Any]


class _QuestionBody(BodyWithOptions):
    step: Annotated[int, Between(0, 10**9)] = 0
    asked: str


class _CheckBody(BodyWithOptions):
    task: Any


class _BugBody(BodyWithOptions):
    solver: str


@blueprint.post("/question")
def question() -> _Reply:
    body = _QuestionBody.from_request()
    selection.check_step(body.step)
    with run_cache.walking_from(body.options, body.step) as cursor:
        kinds = catalogue.puzzle_of(body.options["solver"]).questions
        found = selection.find_question(cursor, kinds, body.step, body.asked.split())
    return {"question": found and found.describe(i18n.localize)}


@blueprint.post("/check")
def check() -> _Reply:
    body = _CheckBody.from_request()
    program = running.program_of(body.options)
    puzzle = catalogue.puzzle_of(body.options["solver"])
    task = tasks.read_task(body.task, puzzle)
    return running.check(task, puzzle, program).describe(task, i18n.localize)


@blueprint.post("/bug")
def bug() -> _Reply:
    body = _BugBody.from_request()
    found = catalogue.bug_of(body.solver, {"bug": ""} | body.options)
    return describe_bug(found, body.solver, body.options, i18n.localize) if found else {}
