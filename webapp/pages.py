"""The pages."""

from flask import Blueprint, Response, g, render_template, request
from flask_babel import gettext
from werkzeug.exceptions import HTTPException

from solvers.catalogue import PUZZLES
from solvers.errors import RefusalError
from solvers.puzzle import Puzzle
from solvers.tracing.listing import describe
from webapp import saved_page, showcase
from webapp.classroom.site import classroom
from webapp.common import compression, i18n, refusals

blueprint = Blueprint("pages", __name__)

_BY_NAME = {puzzle.name: puzzle for puzzle in PUZZLES}


def is_embedded() -> bool:
    """Never the teacher's pages: another site could trick a click out of them."""
    return request.args.get("embed") == "1" and not g.get("is_teachers_page")


@blueprint.app_context_processor
def _template_values() -> dict[str, object]:
    return {"puzzles": _BY_NAME, "embedded": is_embedded()}


@blueprint.after_request
def compress(response: Response) -> Response:
    """These pages hold no secret that compression could give away."""
    response.vary.update(("Accept-Language", "Cookie"))
    return compression.negotiate(response) if response.mimetype == "text/html" else response


@blueprint.get("/")
def home() -> str:
    puzzle, preset = showcase.chosen()
    return workbench("home.html", showcase.recording(), shown_puzzle=puzzle, showcase=preset)


@blueprint.get(f"/<any({', '.join(_BY_NAME)}):name>", strict_slashes=False)
def lab(name: str) -> str:
    puzzle = _BY_NAME[name]
    return workbench("lab.html", lab_config(puzzle), puzzle=puzzle)


@blueprint.get("/replay", strict_slashes=False)
def replay() -> str:
    return workbench("replay.html", {})


@blueprint.get("/replay/shell")
def replay_shell() -> Response:
    """Private. The page puts a trace into this to make the HTML file."""
    page = workbench("replay.html", {"site": None}, saved=saved_page.load())
    return Response(page, mimetype="text/plain")


@blueprint.get("/healthz")
def health() -> tuple[dict[str, str], int]:
    try:
        classroom().school.database.check()
    except RefusalError as refusal:
        return {"status": "error", "reason": i18n.localize(refusal.message)}, refusals.status_of(
            refusal
        )
    return {"status": "ok"}, 200


@blueprint.app_errorhandler(HTTPException)
def _error_page(error: HTTPException) -> tuple[str, int]:
    code = error.code or 500
    return render_template("error.html", code=code), code


def workbench(template: str, config: dict[str, object], **values: object) -> str:
    """static/src/session/config.ts gives the shape of the config."""
    shared = {
        "site": f"{request.script_root}/",
        "language": i18n.current(),
        "advice": {puzzle.name: gettext(puzzle.advice) for puzzle in PUZZLES},
    }
    return render_template(template, page_config=shared | config, **values)


def lab_config(puzzle: Puzzle) -> dict[str, object]:
    return {
        "puzzle": puzzle.name,
        "bugs": [
            {"name": bug.name, "solvers": bug.solvers, "grid": bug.grid, "options": bug.options}
            for bug in puzzle.bugs
        ],
        "roles": list(puzzle.codec.roles) if puzzle.codec else [],
        "presets": [
            {"name": preset.name, "grid": preset.grid, "solver": preset.solver}
            for preset in puzzle.presets
        ],
        "listings": {solver: describe(puzzle.listing(solver, {})) for solver in puzzle.solvers},
    }
