"""What the pages ask of the server while teaching. These routes are private."""

from typing import Any

from flask import Blueprint, request

from solvers import catalogue
from solvers.messages import RefusalError
from solvers.teaching import asking, tasks
from solvers.teaching.hunts import describe_bug
from webapp import languages
from webapp.live.requests import posted
from webapp.teaching import run_cache, running

blueprint = Blueprint("teaching", __name__, url_prefix="/teach")

_Reply = dict[str, Any]


@blueprint.errorhandler(RefusalError)
def _refuse(refusal: RefusalError) -> _Reply:
    """A page that is told `busy` keeps waiting, and asks again."""
    return languages.fault(refusal) | {"busy": refusal.code == "busy"}


@blueprint.post("/question")
def question() -> _Reply:
    message = posted(request)
    step = message.number("step", 0, 0, 10**9)
    asked = message.text("asked").split()
    asking.check_step(step)
    with run_cache.walking_from(message.remaining_text(), step) as walk:
        found = asking.next_question(walk, asked)
    return {"question": found and found.describe(languages.words)}


@blueprint.post("/check")
def check() -> _Reply:
    message = posted(request)
    bounds = message.anything("task")
    program = running.program_of(message.remaining_text())
    task = tasks.read_task(bounds, program)
    return running.check(task, program).describe(task, languages.words)


@blueprint.post("/bug")
def bug() -> _Reply:
    message = posted(request)
    solver, options = message.text("solver"), message.remaining_text()
    found = catalogue.bug_of(solver, {"bug": ""} | options)
    return describe_bug(found, solver, options, languages.words) if found else {}
