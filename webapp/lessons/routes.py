"""What the pages ask of the server while teaching. These routes are private."""

from typing import Any

from flask import Blueprint, request

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.lessons import tasks
from solvers.lessons.hunts import describe_bug
from solvers.questions import selection
from webapp.common import i18n, run_cache, running
from webapp.live.requests import posted

blueprint = Blueprint("lessons", __name__, url_prefix="/teach")

_Reply = dict[str, Any]


@blueprint.errorhandler(RefusalError)
def _refuse(refusal: RefusalError) -> _Reply:
    """A page that is told `busy` keeps waiting, and asks again."""
    return i18n.error(refusal) | {"busy": refusal.code == "busy"}


@blueprint.post("/question")
def question() -> _Reply:
    message = posted(request)
    step = message.number("step", 0, 0, 10**9)
    asked = message.text("asked").split()
    selection.check_step(step)
    with run_cache.walking_from(message.remaining_text(), step) as cursor:
        found = selection.next_question(cursor, asked)
    return {"question": found and found.describe(i18n.localize)}


@blueprint.post("/check")
def check() -> _Reply:
    message = posted(request)
    bounds = message.anything("task")
    program = running.program_of(message.remaining_text())
    task = tasks.read_task(bounds, program)
    return running.check(task, program).describe(task, i18n.localize)


@blueprint.post("/bug")
def bug() -> _Reply:
    message = posted(request)
    solver, options = message.text("solver"), message.remaining_text()
    found = catalogue.bug_of(solver, {"bug": ""} | options)
    return describe_bug(found, solver, options, i18n.localize) if found else {}
