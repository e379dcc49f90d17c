"""The page's private routes for grids. Each job goes to a worker process, two at a time."""

import json
import sys
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import gevent
from flask import Blueprint, request
from gevent import subprocess
from gevent.lock import BoundedSemaphore

from solvers.catalogue import GRID_CODECS, SOLVERS
from solvers.errors import RefusalError, one_of, read_number
from solvers.grid import MAX_SIDE
from solvers.grid_io.blocks import MAX_BOARDS
from solvers.grid_io.finding import MAX_FILE_BYTES, too_large
from solvers.grid_io.writing import FORMS
from solvers.i18n import Message, translatable
from webapp.common import i18n, refusals

blueprint = Blueprint("grids", __name__, url_prefix="/grids")
blueprint.register_error_handler(RefusalError, refusals.reply)

_SECONDS = 30
_WORKERS = BoundedSemaphore(2)
_WAITING_BYTES = 200 * 1024 * 1024
_MIN_BYTES = 1024 * 1024
"""What even an empty request counts as, which bounds how many may wait."""

_Reply = dict[str, Any]
_waiting: list[int] = []


@blueprint.post("/import")
def import_grid() -> _Reply:
    kind = _one_of("kind", GRID_CODECS)
    board = _number("board", 1, MAX_BOARDS) if "board" in request.args else None
    roles = dict(zip(request.args.getlist("symbol"), request.args.getlist("role"), strict=False))
    known = {symbol: role for symbol, role in roles.items() if role in GRID_CODECS[kind].roles}
    job = {"work": "import", "kind": kind, "board": board, "roles": known}
    reply = _work(job | {"swap": "swap" in request.args})
    colours = {symbol: _localize(name) for symbol, name in reply.get("colours", {}).items()}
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
    weight = max(request.content_length, _MIN_BYTES)
    if sum(_waiting) + weight > _WAITING_BYTES:
        raise RefusalError(
            "busy", translatable("The server is busy with other files. Try again shortly.")
        )
    _waiting.append(weight)
    try:
        result = _in_worker(json.dumps(job).encode() + b"\n" + request.get_data())
    finally:
        _waiting.remove(weight)
    result["notes"] = [_localize(note) for note in result.get("notes", ())]
    if error := result.get("error"):
        result |= refusals.reply(RefusalError(error["code"], error["text"], **_params_of(error)))
    return result


def _localize(plain: _Reply) -> str:
    """Translates a message as the worker sent it."""
    return i18n.localize(Message(plain["text"], _params_of(plain)))


def _params_of(plain: _Reply) -> _Reply:
    """With the messages among them translated."""
    return {
        name: _localize(value) if isinstance(value, dict) else value
        for name, value in plain["params"].items()
    }


def _in_worker(job: bytes) -> _Reply:
    command = [sys.executable, "-P", "-m", "webapp.grids.worker"]
    with (
        _WORKERS,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker,
    ):
        printed = b""
        with suppress(TimeoutError), gevent.Timeout(_SECONDS, TimeoutError):
            printed, _ = worker.communicate(job)
        worker.kill()
    if not printed:
        text = translatable("This could not be read within the limit of {limit} seconds.")
        raise RefusalError("unreadable", text, limit=_SECONDS)
    return dict(json.loads(printed))
