"""/examples and /examples/NAME."""

from flask import Blueprint, abort, render_template
from flask_babel import gettext

from solvers.examples.gallery import IDEAS
from solvers.examples.index import GALLERY
from webapp import pages
from webapp.common.recordings import traces_of
from webapp.examples.pictures import PICTURES

blueprint = Blueprint("pages_examples", __name__, url_prefix="/examples")
blueprint.after_request(pages.compress)

_IN_ORDER = list(GALLERY.values())


@blueprint.get("", strict_slashes=False)
def gallery() -> str:
    return render_template("examples.html", ideas=IDEAS, pictures=PICTURES)


@blueprint.get("/<name>", strict_slashes=False)
def example(name: str) -> str:
    """static/src/features/examples/example.ts gives the shape of the config."""
    shown = GALLERY.get(name) or abort(404)
    index = _IN_ORDER.index(shown)
    config: dict[str, object] = {
        "traces": traces_of(shown),
        "title": gettext(shown.title),
        "question": shown.question and {"kind": shown.question.kind, "call": shown.question.call},
    }
    return pages.workbench(
        "example.html",
        config,
        example=shown,
        previous=_IN_ORDER[index - 1] if index > 0 else None,
        following=_IN_ORDER[index + 1] if index + 1 < len(_IN_ORDER) else None,
    )
