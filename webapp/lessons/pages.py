"""The lessons, the comparison and the worksheet."""

from collections.abc import Mapping

from flask import Blueprint, abort, current_app, render_template, request

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.lessons.course import WEEKS
from solvers.lessons.page import in_language
from solvers.lessons.program_page import ProgramPage
from solvers.puzzle import Puzzle
from webapp import pages
from webapp.common import i18n, refusals, running
from webapp.lessons.lesson_index import find_lesson, lesson_after, read_index
from webapp.lessons.plan import describe_lesson, program_config
from webapp.lessons.worksheet import make_worksheet

blueprint = Blueprint("pages_lessons", __name__)
blueprint.after_request(pages.compress)
blueprint.add_app_template_filter(lambda text: in_language(text, i18n.current()), "in_language")


@blueprint.get("/lessons", strict_slashes=False)
def lessons() -> str:
    index = read_index(current_app.config["DATA_DIR"])
    return render_template("lessons.html", index=index, weeks=WEEKS)


@blueprint.get("/lessons/<name>")
def lesson(name: str) -> str:
    found = find_lesson(current_app.config["DATA_DIR"], name) or abort(404)
    number = min(max(request.args.get("page", 1, type=int), 1), len(found.pages))
    page = found.pages[number - 1]
    following = lesson_after(current_app.config["DATA_DIR"], name)
    config = {"lesson": describe_lesson(found, name, following)}
    if isinstance(page, ProgramPage):
        return pages.workbench("lesson_program.html", config | program_config(found), lesson=found)
    puzzle = page.puzzle
    return pages.workbench(
        "lesson.html", pages.lab_config(puzzle) | config, puzzle=puzzle, lesson=found
    )


@blueprint.get("/compare", strict_slashes=False)
def compare() -> str:
    puzzle, _ = _usual_for(request.args)
    return pages.workbench("compare.html", pages.lab_config(puzzle), puzzle=puzzle)


@blueprint.get("/worksheet", strict_slashes=False)
def worksheet() -> tuple[str, int]:
    given = {name: text for name, text in request.args.items() if text}
    puzzle, usual = _usual_for(given)
    known = {name: given[name] for name in (*usual, *puzzle.options) if name in given}
    try:
        sheet = make_worksheet(puzzle, running.program_of(usual | known))
    except RefusalError as refusal:
        return refusals.page(refusal)
    return render_template("worksheet.html", sheet=sheet, is_key=given.get("key") == "1"), 200


def _usual_for(given: Mapping[str, str]) -> tuple[Puzzle, dict[str, str]]:
    """What a link leaves out. As in the lab, a bug alone opens on its own solver and grid."""
    name = "" if given.get("solver") else given.get("bug", "").strip().lower()
    for puzzle in catalogue.PUZZLES:
        for bug in puzzle.bugs:
            if bug.name == name:
                own = {} if given.get("grid") else bug.options
                return puzzle, {"solver": bug.solvers[0], "grid": bug.grid, **own}
    puzzle = catalogue.SOLVERS.get(given.get("solver", ""), catalogue.PUZZLES[0])
    return puzzle, {"solver": puzzle.presets[0].solver, "grid": puzzle.presets[0].grid}
