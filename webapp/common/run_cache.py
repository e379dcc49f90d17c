"""Keeps the long runs that questions were lately asked about, so that a room shares one."""

import marshal
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count

import gevent
from cachetools import TTLCache
from gevent.lock import BoundedSemaphore

from solvers.questions import selection
from solvers.tracing.cursor import HORIZON, TraceCursor
from solvers.tracing.events import Event
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run
from webapp.common import running
from webapp.live.limits import BULK_BATCH_EVENTS

_CHECKPOINT_STEPS = 20 * BULK_BATCH_EVENTS
# The deepest run holds about 90 MB.
_MAX_RUNS = 2
_KEEP_SECONDS = 300
# Turns of their own, so that a room's questions never hold up a teacher's.
_TURNS = BoundedSemaphore(2)
# Under the two minutes for which nginx is told to wait.
_MAX_WAIT_SECONDS = 90


class _CachedRun:
    """A run's events so far, compressed, with checkpoints from which a walk can start."""

    def __init__(self, program: Program) -> None:
        self._source = Run(program, selection.MAX_QUESTION_STEPS + HORIZON).batches(
            BULK_BATCH_EVENTS
        )
        self._chunks: list[bytes] = []
        self._checkpoints = [TraceCursor(program.header(), ())]

    def cursor_at(self, step: int) -> TraceCursor:
        wanted = step // _CHECKPOINT_STEPS
        while (number := len(self._checkpoints)) <= wanted:
            cursor = self._cursor_from(number - 1)
            cursor.go_to(number * _CHECKPOINT_STEPS)
            if cursor.step < number * _CHECKPOINT_STEPS:
                return cursor
            # Another request may have got here meanwhile.
            if len(self._checkpoints) == number:
                self._checkpoints.append(cursor.fork(()))
        cursor = self._cursor_from(wanted)
        cursor.go_to(step)
        return cursor

    def _cursor_from(self, number: int) -> TraceCursor:
        checkpoint = self._checkpoints[number]
        return checkpoint.fork(self._batches(checkpoint.step // BULK_BATCH_EVENTS))

    def _batches(self, first: int) -> Iterator[list[Event]]:
        for number in count(first):
            running.let_others_run()
            if number < len(self._chunks):
                yield marshal.loads(zlib.decompress(self._chunks[number]))  # noqa: S302 - our own
            elif batch := next(self._source, None):
                self._chunks.append(zlib.compress(marshal.dumps(batch), 1))
                yield batch
            else:
                return


_runs: TTLCache[str, _CachedRun] = TTLCache(_MAX_RUNS, _KEEP_SECONDS)


@contextmanager
def walking_from(fields: Mapping[str, str], step: int) -> Iterator[TraceCursor]:
    """`fields` are a solver, a grid and its options."""
    program = running.program_of(fields)
    if step < running.SHORT_STEPS:
        with running.walking(program) as cursor:
            cursor.go_to(step)
            yield cursor
        return
    if not _TURNS.acquire(timeout=_MAX_WAIT_SECONDS):
        raise running.busy()
    try:
        yield _cached(repr(sorted(fields.items())), program).cursor_at(step)
    finally:
        _TURNS.release()


def _cached(key: str, program: Program) -> _CachedRun:
    if not _runs:
        gevent.spawn(_expire_while_any)
    # Stored again at each use, which renews its time.
    run = _runs[key] = _runs.get(key) or _CachedRun(program)
    return run


def _expire_while_any() -> None:
    """The cache frees a run only when it is used, and an idle server would keep the memory."""
    while _runs:
        gevent.sleep(_KEEP_SECONDS / 10)
        _runs.expire()
