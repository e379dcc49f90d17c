"""Traces any Python with `sys.settrace`, which needs no rewriting and so refuses nothing."""

import builtins
import dis
import io
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import CO_GENERATOR
from types import CodeType, FrameType, ModuleType
from typing import Any

from solvers.i18n import translatable
from solvers.playground import boards
from solvers.playground.job import BATCH_EVENTS, Job, ending, overflow
from solvers.playground.python.analysis import MODULE, SourceAnalysis
from solvers.playground.python.values import Watched, shown
from solvers.tracing import events
from solvers.tracing.events import Event
from solvers.tracing.listing import FILENAME, MAX_ITEMS, Outline

_USUAL_DEPTH = 1000
_RESUME = dis.opmap["RESUME"]


class _StopError(BaseException):
    """The run is over. It has been reported already, so a bare `except:` loses nothing."""


@dataclass
class _Call:
    closing: str
    outline: Outline
    line: int = 0
    """The line that is running, whose changes are still to be reported."""
    is_raising: bool = False


def run_python(analysis: SourceAnalysis, job: Job) -> None:
    tracer = _Tracer(analysis, job)
    module = ModuleType("__main__")
    with tracer.in_charge(module):
        try:
            sys.settrace(tracer.enter)
            exec(analysis.code, vars(module))  # noqa: S102 - on the student's own machine
        except BaseException as error:  # noqa: BLE001 - a program's failure is part of its trace
            sys.settrace(None)
            end = _end_for(error)
        else:
            sys.settrace(None)
            end = (events.END, 0, "done", {})
    job.take([*tracer.pending, end])


def _end_for(error: BaseException) -> Event:
    frames = traceback.walk_tb(error.__traceback__)
    line = [0, *(line for frame, line in frames if frame.f_code.co_filename == FILENAME)][-1]
    if isinstance(error, SystemExit):
        return (events.END, 0, "done", {})
    if isinstance(error, MemoryError):
        return ending("error", line, events.OUT_OF_MEMORY)
    if isinstance(error, EOFError):
        text = translatable(
            "The program asks for input, and there is none left. On the page, fill in Input first."
        )
        return ending("error", line, text)
    status: events.Status = "depth-limit" if isinstance(error, RecursionError) else "error"
    return ending(
        status, line, "{name}: {reason}", name=type(error).__name__, reason=str(error)[:500]
    )


class _Streams(io.TextIOBase):
    def __init__(self, write: Callable[[str], None], next_line: Callable[[], str]) -> None:
        self._write, self._next_line = write, next_line

    def write(self, text: str) -> int:
        self._write(text)
        return len(text)

    def readline(self, _size: int = -1) -> str:  # type: ignore[override]
        return self._next_line()

    def read(self, _size: int | None = -1) -> str:
        return "".join(iter(self._next_line, ""))


class _Tracer:
    def __init__(self, analysis: SourceAnalysis, job: Job) -> None:
        self.pending: list[Event] = []
        self._reading, self._job, self._emit = analysis, job, self.pending.append
        self._watched = Watched(job.boards, self._emit, analysis.widths)
        self._stack: list[_Call] = []
        self._unwound: list[Event] = []
        """Returns that an exception has caused. If nothing catches it, the frames stay on show."""
        self._max_depth = min(_USUAL_DEPTH, job.max_depth)
        self._wants_more = False
        self._outlines: dict[CodeType, tuple[int, Outline] | None] = {}

    @contextmanager
    def in_charge(self, module: ModuleType) -> Iterator[None]:
        """Takes over the streams, and afterwards undoes what the program did to them."""
        kept = [(each, vars(each).copy()) for each in (builtins, sys, time)]
        main, limit = sys.modules["__main__"], sys.getrecursionlimit()
        sys.setrecursionlimit(3 * self._job.max_depth + 200)
        streams = _Streams(self._print, lambda: self._job.environment.next_line() or "")
        vars(sys).update(stdin=streams, stdout=streams, stderr=io.StringIO(), argv=[""])
        vars(sys).update(
            setrecursionlimit=self._allow_depth, getrecursionlimit=lambda: self._max_depth
        )
        vars(time).update(sleep=lambda _: None)
        vars(builtins).update(exit=sys.exit, quit=sys.exit)
        sys.modules["__main__"] = module
        try:
            yield
        finally:
            for each, names in kept:
                each.__dict__.update(names)
            sys.modules["__main__"] = main
            sys.setrecursionlimit(limit)

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILENAME or not (known := self._outline_of(code)):
            return None
        (number, outline), stack = known, self._stack
        line = stack[-1].line if stack else 0
        self._settle_unwinding()
        if len(stack) > self._max_depth:
            self._stop(self._overflow(line))
        values = frame.f_locals
        self._report_pinned(line, frame)
        if stack and self._begins_recursion(outline):
            self._watched.look_in(
                frame.f_globals, frame.f_back.f_locals if frame.f_back else {}, values
            )
        given = [values.get(param) for param in outline.params[:MAX_ITEMS]]
        names = self._watched.names
        arguments = tuple([names.get(id(value)) or shown(value) for value in given])
        is_counted = outline.name not in {MODULE, "main"} and not _is_resumed(frame)
        opening = events.VISIT if is_counted else events.CALL
        self._emit((opening, line, number, arguments, *self._cell(outline, given)))
        stack.append(_Call(events.BACKTRACK if is_counted else events.RETURN, outline))
        return self._follow

    def _follow(self, frame: FrameType, event: str, argument: object) -> Any:
        call, analysis = self._stack[-1], self._reading
        if event == "exception":
            call.is_raising = not isinstance(argument, tuple) or argument[0] is not StopIteration
            return self._follow
        if event == "return":
            self._report_pinned(call.line, frame)
        if event == "return" and call.is_raising:
            self._unwound.append((self._stack.pop().closing, call.line, None))
            return None
        if self._unwound:
            self._settle_unwinding()
        if call.line in analysis.mutating:
            self._watched.report(call.line)
        if call.line in analysis.sets and call.outline.name != MODULE:
            self._report_locals(call.line, frame.f_locals)
        if event == "line":
            call.line, call.is_raising = frame.f_lineno, False
            self._emit((events.LINE, call.line, None))
        else:
            if call.outline.name == MODULE and not self._job.boards.declared:
                self._watched.look_in(frame.f_globals)
            value = self._watched.names.get(id(argument)) or shown(argument)
            self._emit((self._stack.pop().closing, call.line, value))
        if len(self.pending) >= BATCH_EVENTS:
            self._flush()
        return self._follow

    def _outline_of(self, code: CodeType) -> tuple[int, Outline] | None:
        if code not in self._outlines:
            number = self._reading.numbers.get((code.co_name, code.co_firstlineno))
            outline = self._reading.listing.outline or ()
            self._outlines[code] = None if number is None else (number, outline[number])
        return self._outlines[code]

    def _begins_recursion(self, outline: Outline) -> bool:
        """By now the arrays have been filled in."""
        recursing = self._reading.recursing
        if not recursing:
            return len(self._stack) <= 2 and not self._job.boards.declared
        return outline.name in recursing and self._stack[-1].outline.name not in recursing

    def _cell(self, outline: Outline, given: list[Any]) -> tuple[object, ...]:
        """The event's last field, unless the first two arguments are the cell."""
        cell_args = self._reading.cell_args_by_function.get(outline.name)
        if cell_args == ((0, None), (1, None)) or not self._watched.names:
            return ()
        indexes = [_part(given[n], member) for n, member in cell_args or () if n < len(given)]
        return (boards.cell_at(indexes, self._watched.flat_width) if indexes else None,)

    def _report_pinned(self, line: int, frame: FrameType) -> None:
        """Whatever the line looked like: it may even have put another list under the name."""
        if name := self._job.pinned_board:
            self._watched.look_in({name: frame.f_globals.get(name)})
            self._watched.report(line)

    def _report_locals(self, line: int, values: dict[str, Any]) -> None:
        for name in self._reading.sets[line]:
            if name in values and name != "self" and id(values[name]) not in self._watched.names:
                self._emit((events.LOCAL, line, name[:100], shown(values[name])))

    def _settle_unwinding(self) -> None:
        self.pending += self._unwound
        self._unwound.clear()

    def _print(self, text: str) -> None:
        if type(text) is not str:
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        line, last = self._stack[-1].line if self._stack else 0, self.pending[-1:]
        # One `print` is several writes.
        if last and last[0][:2] == (events.OUTPUT, line) and len(last[0][2]) < BATCH_EVENTS:
            self.pending[-1] = (events.OUTPUT, line, last[0][2] + text)
        elif text:
            self._emit((events.OUTPUT, line, text))
        if len(text) > BATCH_EVENTS or len(self.pending) >= BATCH_EVENTS or self._job.is_over:
            self._flush()

    def _allow_depth(self, depth: int) -> None:
        self._max_depth = min(depth, self._job.max_depth)
        self._wants_more = depth > self._job.max_depth

    def _overflow(self, line: int) -> Event:
        if not self._wants_more:
            return overflow(line, self._max_depth)
        text = translatable(
            "The stack grew past {limit:,} frames, the most that Python gets here, whatever "
            "setrecursionlimit says. If the recursion is right, try a smaller case."
        )
        return ending("depth-limit", line, text, limit=self._max_depth)

    def _flush(self) -> None:
        self._job.take(self.pending.copy())
        self.pending.clear()
        if self._job.is_over:
            raise _StopError

    def _stop(self, end: Event) -> None:
        self._emit(end)
        self._flush()


def _is_resumed(frame: FrameType) -> bool:
    """Whether a generator is going on, rather than starting."""
    code = frame.f_code
    if not code.co_flags & CO_GENERATOR:
        return False
    return frame.f_lasti > 2 * code.co_code[::2].index(_RESUME)


def _part(value: Any, member: str | None) -> object:
    if member is None:
        return value
    if isinstance(value, tuple | list):
        fields = getattr(type(value), "_fields", ())
        index = (
            int(member) if member.isdigit() else fields.index(member) if member in fields else -1
        )
        return value[index] if 0 <= index < len(value) else None
    return getattr(value, "__dict__", {}).get(member)
