"""/examples and /examples/NAME."""

from base64 import b64encode
from functools import cache

from flask import Blueprint, abort, render_template
from flask_babel import gettext

from solvers.examples.example import SUFFIXES, Example
from solvers.examples.gallery import IDEAS
from solvers.examples.index import GALLERY
from webapp import pages, paths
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
        "traces": _traces(shown),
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


@cache
def _traces(shown: Example) -> dict[str, str]:
    """Both are in the page, as each is smaller than a request for it would be worth."""
    folder = paths.BUNDLE / "examples"
    return {
        language: b64encode((folder / shown.trace_name(language)).read_bytes()).decode()
        for language in SUFFIXES
    }
