"""The page's private routes for grids. Each job goes to a worker process."""

from collections.abc import Collection
from typing import Any

from flask import Blueprint, request

from solvers.catalogue import GRID_CODECS, SOLVERS
from solvers.errors import RefusalError, one_of, read_number
from solvers.grid import MAX_SIDE
from solvers.grid_io.blocks import MAX_BOARDS
from solvers.grid_io.finding import MAX_FILE_BYTES, too_large
from solvers.grid_io.writing import FORMS
from solvers.i18n import translatable
from webapp.common import file_workers, refusals

blueprint = Blueprint("grids", __name__, url_prefix="/grids")
blueprint.register_error_handler(RefusalError, refusals.reply)

_Reply = dict[str, Any]


@blueprint.post("/import")
def import_grid() -> _Reply:
    kind = _one_of("kind", GRID_CODECS)
    board = _number("board", 1, MAX_BOARDS) if "board" in request.args else None
    roles = dict(zip(request.args.getlist("symbol"), request.args.getlist("role"), strict=False))
    known = {symbol: role for symbol, role in roles.items() if role in GRID_CODECS[kind].roles}
    job = {"work": "import", "kind": kind, "board": board, "roles": known}
    reply = _work(job | {"swap": "swap" in request.args})
    colours = {
        symbol: file_workers.localize(name) for symbol, name in reply.get("colours", {}).items()
    }
    return reply | {"colours": colours}


@blueprint.post("/export")
def export_grid() -> _Reply:
    return _work(
        {"work": "export", "kind": _one_of("kind", GRID_CODECS), "to": _one_of("to", FORMS)}
    )


@blueprint.post("/generate")
def generate_grid() -> _Reply:
    builders = [name for name, puzzle in SOLVERS.items() if puzzle.generate]
    job: _Reply = {"work": "generate", "solver": _one_of("solver", builders)}
    job |= {side: _number(side, 1, MAX_SIDE) for side in ("rows", "cols")}
    return _work(job | {name: _number(name, 0, 10**9 - 1) for name in ("seed", "loops")})


def _one_of(name: str, known: Collection[str]) -> str:
    return one_of(name, request.args.get(name, ""), known)


def _number(name: str, lowest: int, highest: int) -> int:
    return read_number(name, request.args.get(name, ""), lowest, highest)


def _work(job: _Reply) -> _Reply:
    # Another site's form cannot send this type, and its script may not.
    if request.mimetype != "application/octet-stream" or request.content_length is None:
        raise RefusalError("bad-message", translatable("The server could not answer this request."))
    if request.content_length > MAX_FILE_BYTES:
        raise too_large()
    return file_workers.run("webapp.grids.worker", job, request.content_length, request.get_data)
