"""/compare/programs. Its programs are after the `#` of its address, which no server sees."""

import secrets

from flask import Blueprint, Response, abort, g, url_for
from flask_babel import gettext

from solvers.examples.example import SUFFIXES
from solvers.examples.index import COMPARED_ONLY, EXAMPLES, GALLERY
from solvers.i18n import translatable
from webapp import pages, paths
from webapp.common import i18n
from webapp.playground import runtime

blueprint = Blueprint("pages_comparing", __name__)
blueprint.after_request(pages.compress)

_READY_PAIRS = {
    ("fibonacci", "fibonacci-memo"): translatable("Naive and memoised"),
    ("factorial", "factorial-loop"): translatable("Recursive and iterative"),
    ("sum-digits-wrong", "sum-digits"): translatable("Wrong and mended"),
}


@blueprint.get("/compare/programs", strict_slashes=False)
def programs() -> str:
    """static/src/features/compare/programs/config.ts gives the shape of the config."""
    # CodeMirror writes its own style sheet.
    g.style_nonce = secrets.token_urlsafe(12)
    config = {
        "runtime": runtime.describe(),
        "nonce": g.style_nonce,
        "catalogue": i18n.browser_catalogue(i18n.current(), "worker"),
        "pairs": list(_READY_PAIRS),
        "examples": [
            {
                "name": example.name,
                "title": gettext(example.title),
                "language": language,
                "source": example.source(language),
                "trace": url_for(".recording", name=example.name, language=language),
            }
            for language in SUFFIXES
            for example in (*GALLERY.values(), *COMPARED_ONLY)
        ],
    }
    return pages.workbench("compare_programs.html", config, pair_titles=_READY_PAIRS.values())


@blueprint.get(f"/compare/programs/<name>/<any({', '.join(SUFFIXES)}):language>")
def recording(name: str, language: str) -> Response:
    """Private. An example's run, as it was recorded when the site was built."""
    example = EXAMPLES.get(name) or abort(404)
    file = paths.BUNDLE / "examples" / example.trace_name(language)
    return Response(file.read_bytes(), mimetype="application/octet-stream")
