"""Takes a trace from the teacher's page: a file that was opened, or a run of the playground."""

import secrets
import time
from collections.abc import Sequence

from flask import request

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom import runs
from webapp.classroom.school import School, stale, turn_to
from webapp.classroom.tables import ClassRun

MAX_TRACE_BYTES = 8 * 1024 * 1024
_COST_A_SECOND = 20
"""A game sends a small trace at every move, so an upload is charged by the work that it makes."""


def read_upload(school: School, code: str) -> ClassRun:
    """The request's trace. With `unfinished=1`, its `end` only closes the file."""
    if (request.content_length or 0) > MAX_TRACE_BYTES:
        text = translatable("A class can follow a trace of up to {limit} MiB.")
        raise RefusalError("too-large", text, limit=MAX_TRACE_BYTES >> 20)
    request.max_content_length = MAX_TRACE_BYTES
    file, began = request.get_data(), time.monotonic()
    try:
        return runs.recorded_run(
            code, file, request.args.get("editable") == "1", request.args.get("unfinished") == "1"
        )
    finally:
        school.rates.uploads.charge(code, _COST_A_SECOND * (time.monotonic() - began))


def show_upload(school: School, teachers: Sequence[str], run: ClassRun) -> str:
    """Returns the run's id. One that goes on from the run that `extends` names takes its id, so
    that the class keeps its step and its question."""
    extended = request.args.get("extends")
    with school.teaching(run.code, teachers) as (session, taught):
        if extended not in {None, taught.run_id}:
            raise stale()
        before = session.get_one(ClassRun, run.code)
        earlier = runs.feed_of(before) if extended and before.trace else None
    is_extension = earlier is not None and runs.agree(earlier, runs.feed_of(run))
    with school.changing(run.code, teachers) as (session, taught):
        if extended not in {None, taught.run_id}:
            raise stale()
        if is_extension:
            before = session.get_one(ClassRun, run.code)
            run.head |= {"settings": before.head["settings"]}
            run.request = before.request | run.request
            session.merge(run)
        else:
            turn_to(session, taught, run, secrets.token_hex(8))
    return taught.run_id
