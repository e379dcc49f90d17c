"""The teacher's table, and the player in which it opens an attempt. Neither page holds a name."""

from solvers.exercises.built_in import EXERCISES
from solvers.exercises.exercise import public_form
from webapp import pages
from webapp.classroom import access
from webapp.common import i18n
from webapp.homework.site import teacher_blueprint, teaching
from webapp.playground import runtime

blueprint = teacher_blueprint("homework_table", __name__)


@blueprint.get("/<code>/table")
def table(code: str) -> str:
    return _page("homework_table.html", code)


@blueprint.get("/<code>/table/attempt")
def attempt(code: str) -> str:
    return _page("homework_attempt.html", code)


def _page(template: str, code: str) -> str:
    """static/src/features/homework/table/table-server.ts gives the shape of the config."""
    with teaching(code) as (_, assignment):
        code, title, payload = assignment.code, assignment.title, assignment.payload
    config: dict[str, object] = {
        "code": code,
        "formToken": access.form_token(),
        "assignment": payload,
        "exercises": [
            public_form(EXERCISES[each], i18n.localize) if isinstance(each, str) else each
            for each in payload["exercises"]
        ],
        "runtime": runtime.describe(observes=True),
        "catalogue": i18n.browser_catalogue(i18n.current(), "observer"),
    }
    return pages.workbench(template, config, title=title)
