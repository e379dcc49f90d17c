"""/code, and the programs that it and the lab hand out."""

import secrets
from typing import Annotated

from flask import Blueprint, g
from flask.typing import ResponseReturnValue

from solvers.errors import RefusalError
from solvers.examples.example import source_of
from solvers.examples.index import BOARD_PROGRAMS, GALLERY
from solvers.playground import checking
from solvers.puzzle import LANGUAGES
from solvers.standalone import standalone_program
from webapp import pages
from webapp.common import i18n, refusals
from webapp.common.validation import Body, BodyWithOptions, among
from webapp.playground import runtime

blueprint = Blueprint("pages_playground", __name__, url_prefix="/code")
blueprint.after_request(pages.compress)
blueprint.register_error_handler(RefusalError, refusals.reply)

_EXAMPLE_FILES = (
    *BOARD_PROGRAMS,
    *(example.file_name(language) for example in GALLERY.values() for language in LANGUAGES),
)


class _ProgramBody(BodyWithOptions):
    solver: str
    grid: str


class _SkeletonBody(Body):
    solver: Annotated[str, among(checking.CHECKS)]
    language: Annotated[str, among(LANGUAGES)]


@blueprint.get("", strict_slashes=False)
def code() -> str:
    return playground_page("code.html", {})


def editor_config(observes: bool = False) -> dict[str, object]:
    """What a page needs to edit code, and to run it in a worker that perhaps `observes` answers."""
    # CodeMirror writes its own style sheet.
    g.style_nonce = secrets.token_urlsafe(12)
    return {
        "runtime": runtime.describe(observes),
        "nonce": g.style_nonce,
        "catalogue": i18n.browser_catalogue(i18n.current(), "observer" if observes else "worker"),
    }


def playground_page(template: str, more_config: dict[str, object], **values: object) -> str:
    """The template is code.html, or extends it."""
    config = editor_config() | {"examples": {name: source_of(name) for name in _EXAMPLE_FILES}}
    values |= {
        "board_programs": BOARD_PROGRAMS,
        "gallery": GALLERY,
        "exercises": checking.CHECKS,
    }
    return pages.workbench(template, config | more_config, **values)


@blueprint.post("/program")
def program() -> ResponseReturnValue:
    body = _ProgramBody.from_request()
    return {"source": standalone_program(body.solver, body.grid, body.options)}


@blueprint.post("/skeleton")
def skeleton() -> ResponseReturnValue:
    body = _SkeletonBody.from_request()
    hint = i18n.localize(checking.hint_for(body.solver))
    return {"source": checking.skeleton(body.solver, body.language, hint)}
