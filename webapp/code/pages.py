"""/code, and the programs that it and the lab hand out."""

import secrets
from importlib.resources import files

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from solvers import own
from solvers.messages import RefusalError, one_of, translatable
from solvers.own import checking
from solvers.puzzle import LANGUAGES
from solvers.whole import whole_program
from webapp import languages, pages
from webapp.code import runtime
from webapp.live.requests import posted

blueprint = Blueprint("pages_code", __name__, url_prefix="/code")
blueprint.after_request(pages.compress)
blueprint.register_error_handler(RefusalError, languages.fault)

_EXAMPLES = {
    "maze.c": translatable("Maze (C)"),
    "flood_fill.py": translatable("Flood fill (Python)"),
    "queens.c": translatable("N-queens (C)"),
    "factorial.c": translatable("Factorial (C)"),
    "fibonacci.py": translatable("Fibonacci (Python)"),
    "hanoi.py": translatable("Towers of Hanoi (Python)"),
}


@blueprint.get("", strict_slashes=False)
def code() -> str:
    # CodeMirror writes its own style sheet.
    g.style_nonce = secrets.token_urlsafe(12)
    folder = files(own) / "examples"
    config = {
        "runtime": runtime.describe(),
        "nonce": g.style_nonce,
        "examples": {name: (folder / name).read_text(encoding="utf-8") for name in _EXAMPLES},
        "catalogue": languages.browser_catalogue(languages.current(), "worker"),
    }
    return pages.workbench("code.html", config, examples=_EXAMPLES, exercises=checking.EXERCISES)


@blueprint.post("/program")
def program() -> ResponseReturnValue:
    message = posted(request)
    solver, grid = message.text("solver"), message.text("grid")
    return {"source": whole_program(solver, grid, message.remaining_text())}


@blueprint.post("/skeleton")
def skeleton() -> ResponseReturnValue:
    message = posted(request)
    solver = one_of("solver", message.text("solver"), checking.EXERCISES)
    hint = languages.words(checking.hint_for(solver))
    return {"source": checking.skeleton(solver, message.one_of("language", LANGUAGES), hint)}
