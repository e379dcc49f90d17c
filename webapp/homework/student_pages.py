"""A student's pages. They hold no secret: who is at the browser is known only to its storage."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from solvers.errors import RefusalError
from solvers.exercises.built_in import EXERCISES
from webapp import pages
from webapp.classroom import rules
from webapp.common import i18n, refusals, turns
from webapp.exercises.pages import exercise_json, exercise_workbench
from webapp.homework.site import find_assignment
from webapp.homework.tables import Assignment

blueprint = Blueprint("pages_homework_student", __name__, url_prefix="/homework")
blueprint.before_request(turns.page_loads.wait)
blueprint.after_request(pages.compress)


@blueprint.get("/open", strict_slashes=False)
def opened() -> str:
    """The assignment is after the `#`, or in a file, so this server never sees it."""
    return _list_page(_config(None))


@blueprint.get("/open/<name>")
def opened_exercise(name: str) -> str:
    return _exercise_page(_config(None), name)


@blueprint.get("/<code>", strict_slashes=False)
def assignment(code: str) -> ResponseReturnValue:
    try:
        found = find_assignment(code)
    except RefusalError as refusal:
        # Not the usual error page: the browser may hold work that its student wants to save.
        config = _config(None) | {"code": rules.read_code(code) or "-"}
        return _list_page(config, refusal), refusals.status_of(refusal)
    return _list_page(_config(found))


@blueprint.get("/<code>/<name>")
def exercise(code: str, name: str) -> ResponseReturnValue:
    try:
        return _exercise_page(_config(find_assignment(code)), name)
    except RefusalError:
        return redirect(url_for(".assignment", code=code))


def _list_page(config: dict[str, object], refusal: RefusalError | None = None) -> str:
    is_unknown = refusal is not None and refusal.code == "no-assignment"
    reason = refusal and i18n.localize(refusal.message)
    return pages.workbench(
        "homework/student.html", config | {"isUnknown": is_unknown}, reason=reason
    )


def _exercise_page(config: dict[str, object], name: str) -> str:
    built_in = exercise_json(name) if name in EXERCISES else None
    return exercise_workbench("homework/answer.html", config | {"name": name, "builtIn": built_in})


def _config(found: Assignment | None) -> dict[str, object]:
    """static/src/features/homework/student/page.ts gives its shape."""
    return {
        "code": found and found.code,
        "assignment": found and found.payload,
        "titles": {name: gettext(each.title) for name, each in EXERCISES.items()},
    }
