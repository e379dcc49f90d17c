"""Gives each job on a user's file to a short-lived process, two at a time."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from gevent import subprocess
from gevent.lock import BoundedSemaphore

from solvers.errors import RefusalError
from solvers.i18n import Message, translatable
from webapp.common import i18n, refusals

_SECONDS = 30
_WORKERS = BoundedSemaphore(2)
_WAITING_BYTES = 200 * 1024 * 1024
_MIN_BYTES = 1024 * 1024
"""What even an empty request counts as, which bounds how many may wait."""

_Reply = dict[str, Any]
_waiting: list[int] = []


def run(module: str, job: _Reply, size: int, read: Callable[[], bytes]) -> _Reply:
    """The module's reply, with its notes and error translated. `read` gives the file's bytes."""
    weight = max(size, _MIN_BYTES)
    if sum(_waiting) + weight > _WAITING_BYTES:
        raise RefusalError(
            "busy", translatable("The server is busy with other files. Try again shortly.")
        )
    _waiting.append(weight)
    try:
        result = _in_worker(module, json.dumps(job).encode() + b"\n" + read())
    finally:
        _waiting.remove(weight)
    result["notes"] = [localize(note) for note in result.get("notes", ())]
    if error := result.get("error"):
        result |= refusals.reply(RefusalError(error["code"], error["text"], **_params_of(error)))
    return result


def localize(plain: _Reply) -> str:
    """Translates a message as the worker sent it."""
    return i18n.localize(Message(plain["text"], _params_of(plain)))


def _params_of(plain: _Reply) -> _Reply:
    """With the messages among them translated."""
    return {
        name: localize(value) if isinstance(value, dict) else value
        for name, value in plain["params"].items()
    }


def _in_worker(module: str, job: bytes) -> _Reply:
    command = [sys.executable, "-P", "-m", module]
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
