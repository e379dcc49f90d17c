"""/exercises, and the workbench on which any exercise is answered."""

from flask import Blueprint, abort, render_template, request, url_for
from flask_babel import gettext

from solvers.exercises.built_in import EXERCISES
from solvers.exercises.exercise import PublicForm, public_form
from solvers.lessons.course import WEEKS
from webapp import pages
from webapp.common import i18n
from webapp.playground.pages import editor_config

blueprint = Blueprint("pages_exercises", __name__, url_prefix="/exercises")
blueprint.after_request(pages.compress)

BY_WEEK = [
    (week, [each for each in EXERCISES.values() if each.lesson in week.lessons]) for week in WEEKS
]


@blueprint.get("", strict_slashes=False)
def exercises() -> str:
    return render_template("exercises.html", weeks=BY_WEEK)


@blueprint.get("/<name>")
def exercise(name: str) -> str:
    config: dict[str, object] = {"exercise": exercise_json(name), "next": _link_after(name)}
    return exercise_workbench("exercise.html", config)


@blueprint.get("/<name>.json")
def exercise_json(name: str) -> PublicForm:
    """Private. The homework's pages read a built-in exercise from it."""
    return public_form(EXERCISES.get(name) or abort(404), i18n.localize)


def exercise_workbench(template: str, config: dict[str, object], **values: object) -> str:
    """The template extends exercise_workbench.html."""
    return pages.workbench(template, editor_config(observes=True) | config, **values)


def _link_after(name: str) -> dict[str, str]:
    names = list(EXERCISES)
    language = request.args.get("language")
    if name == names[-1]:
        return {"href": url_for(".exercises", language=language), "title": gettext("All exercises")}
    following = names[names.index(name) + 1]
    return {
        "href": url_for(".exercise", name=following, language=language),
        "title": gettext("Next exercise: {title}").format(title=exercise_json(following)["title"]),
    }
