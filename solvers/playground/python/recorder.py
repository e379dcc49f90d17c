"""Collects a run's events, and hands them to the job in batches."""

import sys
from types import CellType
from typing import TYPE_CHECKING, Any, NoReturn

from solvers.playground.job import BATCH_EVENTS, Job
from solvers.playground.python.stopping import StopError
from solvers.tracing import events
from solvers.tracing.events import Event

if TYPE_CHECKING:
    from solvers.playground.python.functions import Function


class OpenCall:
    """What most calls never change is left to the class, since a run makes millions of them."""

    function: "Function"
    opening: Event
    values: dict[str, Any]
    """Its variables, as the trace last gave them."""
    operands: dict[int, Any]
    line: int
    """The line that is running, whose variables are still to be reported."""
    has_worked: bool
    """Whether it has made a call, or stored to a memo."""
    is_plain: bool
    """False once any field below has been set, or if its function needs more care."""

    cells: dict[str, CellType] = {}  # noqa: RUF012 - replaced, never changed
    """The variables that it shares with a closure that sets them."""
    is_orphan = False
    """Whether it is a closure whose outer function has returned."""
    generator: int | None = None
    error = ""
    """The exception that has reached it since its last line."""
    last_error = ""
    is_thrown = False
    is_cached = False
    found: tuple[Any, int, int] | None = None
    """What `memo.get` has found: the memo's shadow, the place in it, and the value's identity."""
    """Whether it takes its result from a hand-made memo."""

    @property
    def closing(self) -> str:
        return events.BACKTRACK if self.opening[0] == events.VISIT else events.RETURN


class Recorder:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.pending: list[Event] = []
        self.stack: list[OpenCall] = []
        self.is_live = True
        """False while a replay passes through what has been recorded already."""
        self.is_stopped = False
        self.has_pending_text = False
        self.has_written_disk = False
        self.effects = 0
        """How often the program has drawn or written to a file, in replays too."""

    @property
    def line(self) -> int:
        return self.stack[-1].line if self.stack else 0

    @property
    def steps(self) -> int:
        return self.job.steps + len(self.pending)

    def add(self, kind: str, *fields: object) -> None:
        if self.is_live:
            self.pending.append((kind, self.line, *fields))
            if len(self.pending) >= BATCH_EVENTS:
                self.flush()

    def show_line(self) -> None:
        """Makes the running line the present one, which it is not after a call has returned."""
        kind, line, *_ = self.pending[-1] if self.pending else self.job.last_event
        if line != self.line or kind in (events.BACKTRACK, events.RETURN):
            self.add(events.LINE, None)

    def add_drawing(self, drawing: list[object]) -> None:
        self.effects += 1
        self.add(events.DRAW, drawing)

    def add_text(self, kind: str, text: str) -> None:
        """One `print` is several writes, which become one event."""
        if not self.is_live or not text:
            return
        self.has_pending_text = True
        line, last = self.line, self.pending[-1:]
        if last and last[0][:2] == (kind, line) and len(last[0][2]) < BATCH_EVENTS:
            self.pending[-1] = (kind, line, last[0][2] + text)
        else:
            self.pending.append((kind, line, text))
        if len(text) > BATCH_EVENTS or len(self.pending) >= BATCH_EVENTS:
            self.flush()

    def add_file_text(self, name: str, offset: int, text: str) -> None:
        self.effects += 1
        if not self.is_live:
            return
        head, last = (events.FILE, self.line, name), self.pending[-1:]
        is_sequel = last and last[0][:3] == head and last[0][3] + len(last[0][4]) == offset
        if is_sequel and len(last[0][4]) < BATCH_EVENTS:
            self.pending[-1] = (*last[0][:4], last[0][4] + text)
        else:
            self.pending.append((*head, offset, text))
        if len(text) > BATCH_EVENTS or len(self.pending) >= BATCH_EVENTS:
            self.flush()

    def flush(self) -> None:
        self.job.take(self.pending.copy())
        self.pending.clear()
        self.has_pending_text = False
        if self.job.is_over:
            self.stop()

    def stop(self) -> NoReturn:
        sys.settrace(None)
        self.is_live, self.is_stopped = False, True
        raise StopError

    def raise_if_stopped(self) -> None:
        if self.is_stopped:
            raise StopError
