"""/homework, where a teacher sets assignments. It carries a token, so it is never compressed."""

from flask import Response, request
from flask_babel import gettext

from solvers.exercises.exercise import Exercise
from webapp import pages
from webapp.classroom import access
from webapp.classroom.qr_codes import qr_code
from webapp.exercises.pages import BY_WEEK
from webapp.homework.site import student_addresses, teacher_blueprint, teaching
from webapp.playground.pages import editor_config

blueprint = teacher_blueprint("homework_setting", __name__)


@blueprint.get("", strict_slashes=False)
def assignments() -> str:
    """static/src/features/homework/setting/config.ts gives the shape of the config."""
    # A reload at #new lists nothing, and a save whose reply is lost must still be this browser's.
    access.keep_secrets()
    config = editor_config(observes=True) | {
        "token": access.form_token(),
        "weeks": [list(map(_outline, exercises)) for _, exercises in BY_WEEK],
    }
    titles = [week.title for week, _ in BY_WEEK]
    return pages.workbench("homework/setting/page.html", config, weeks=titles)


@blueprint.get("/<code>/qr.svg")
def qr(code: str) -> Response:
    with teaching(code) as (_, assignment):
        addresses = student_addresses(assignment)
    return qr_code(request.args.get("address", ""), among=addresses)


def _outline(exercise: Exercise) -> dict[str, object]:
    """Not the public form, whose cases would run every model answer before the page could open."""
    return {
        "name": exercise.name,
        "title": gettext(exercise.title),
        "statement": gettext(exercise.statement),
        "kind": exercise.kind,
        "skeletons": dict(exercise.skeletons),
    }
