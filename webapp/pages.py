"""The pages."""

from flask import Blueprint, render_template, request
from flask_babel import gettext
from werkzeug.exceptions import HTTPException

from solvers.catalogue import PUZZLES
from solvers.grid import MAX_SIDE
from solvers.puzzle import Puzzle
from solvers.tracing.listing import describe
from webapp import languages

blueprint = Blueprint("pages", __name__)

_BY_NAME = {puzzle.name: puzzle for puzzle in PUZZLES}


def is_embedded() -> bool:
    return request.args.get("embed") == "1"


@blueprint.app_context_processor
def _template_values() -> dict[str, object]:
    return {"puzzles": _BY_NAME, "embedded": is_embedded(), "max_side": MAX_SIDE}


@blueprint.get("/")
def home() -> str:
    return render_template("home.html")


@blueprint.get(f"/<any({', '.join(_BY_NAME)}):name>", strict_slashes=False)
def lab(name: str) -> str:
    puzzle = _BY_NAME[name]
    catalogue = languages.browser_catalogue(languages.current())
    return render_template(
        "lab.html", puzzle=puzzle, lab_config=_config(puzzle), messages=catalogue
    )


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    return {"status": "ok"}


@blueprint.app_errorhandler(HTTPException)
def _error_page(error: HTTPException) -> tuple[str, int]:
    code = error.code or 500
    return render_template("error.html", code=code), code


def _config(puzzle: Puzzle) -> dict[str, object]:
    """What the lab's script starts from; static/src/pages/config.ts gives its shape."""
    return {
        "puzzle": puzzle.name,
        "language": languages.current(),
        "socketPath": f"{request.script_root}/socket.io",
        "advice": gettext(puzzle.advice),
        "presets": [
            {"name": preset.name, "grid": preset.grid, "solver": preset.solver}
            for preset in puzzle.presets
        ],
        "listings": {solver: describe(puzzle.listing(solver, {})) for solver in puzzle.solvers},
    }
