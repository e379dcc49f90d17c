"""Traces any Python with `sys.settrace`, which needs no rewriting and so refuses nothing."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from solvers.i18n import translatable
from solvers.playground import boards
from solvers.playground.job import BATCH_EVENTS, ending
from solvers.playground.overflow import overflow
from solvers.playground.python.analysis import MODULE, SourceAnalysis
from solvers.playground.python.bytecode import comprehension_offsets, is_resumed
from solvers.playground.python.patching import patched
from solvers.playground.python.recorder import OpenCall, Recorder
from solvers.playground.python.values import Watched, shown
from solvers.tracing import events
from solvers.tracing.events import Event
from solvers.tracing.listing import FILENAME, MAX_ITEMS, Outline

_USUAL_DEPTH = 1000

_Function = tuple[int, Outline, frozenset[int]]
"""Its place in the outline, its outline, and the offsets of its comprehensions' loops."""


class Tracer:
    def __init__(
        self, analysis: SourceAnalysis, recorder: Recorder, finish: Callable[[Event], NoReturn]
    ) -> None:
        self._finish = finish
        self._analysis, self._recorder, self._job = analysis, recorder, recorder.job
        self._pending, self._stack = recorder.pending, recorder.stack
        self._emit = recorder.pending.append
        self._watched = Watched(self._job.boards, self._emit, analysis.widths)
        self._unwound: list[Event] = []
        """Returns that an exception has caused. If nothing catches it, the frames stay on show."""
        self._max_depth = 0
        self._wants_more = False
        self._functions: dict[int, _Function | None] = {}
        """By the identity of the code, which is far cheaper than its hash."""
        self._suspended_at: list[tuple[int, int]] = []

    @contextmanager
    def in_use(self) -> Iterator[None]:
        limit = sys.getrecursionlimit()
        self._max_depth, self._wants_more = min(_USUAL_DEPTH, self._job.max_depth), False
        sys.setrecursionlimit(3 * self._job.max_depth + 200)
        names = {"setrecursionlimit": self._allow_depth, "getrecursionlimit": self._allowed_depth}
        try:
            with patched([(sys, dict(names))]):
                yield
        finally:
            sys.setrecursionlimit(limit)

    def report_boards(self, finds_new: bool) -> None:
        """Before a read, since a player needs to see the board before the first move."""
        if finds_new:
            frames = self._open_frames()
            self._watched.look_in(*(each.f_globals for each in frames[-1:]), *_locals_of(frames))
        self._watched.report(self._recorder.line)

    def suspend(self, modules: list[ModuleType]) -> None:
        """Notes where the program is, and where it keeps its boards."""
        frames = self._open_frames()
        self._suspended_at = _places_of(frames)
        self._watched.note_paths([*map(vars, modules), *_locals_of(frames)])

    def resume(self, modules: list[ModuleType]) -> bool:
        """Traces a replay from here on, unless its stack or its boards are not as they were."""
        frames = self._open_frames()
        if _places_of(frames) != self._suspended_at:
            return False
        if not self._watched.follow_paths([*map(vars, modules), *_locals_of(frames)]):
            return False
        for frame in frames:
            frame.f_trace = self._follow
        sys.settrace(self.enter)
        return True

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILENAME or not (known := self._function_of(code)):
            return None
        (number, outline, inner_loops), stack = known, self._stack
        line = stack[-1].line if stack else 0
        self._settle_unwinding()
        if len(stack) > self._max_depth:
            self._recorder.flush()
            self._finish(self._overflow(line))
        values = frame.f_locals
        self._report_pinned(line, frame)
        if stack and outline.name != MODULE and self._begins_recursion(outline):
            self._watched.look_in(
                frame.f_globals, frame.f_back.f_locals if frame.f_back else {}, values
            )
        given = [values.get(param) for param in outline.params[:MAX_ITEMS]]
        names = self._watched.names
        arguments = tuple([names.get(id(value)) or shown(value) for value in given])
        is_counted = outline.name not in {MODULE, "main"} and not is_resumed(frame)
        opening = events.VISIT if is_counted else events.CALL
        self._emit((opening, line, number, arguments, *self._cell(outline, given)))
        stack.append(
            OpenCall(events.BACKTRACK if is_counted else events.RETURN, outline, inner_loops)
        )
        return self._follow

    def _follow(self, frame: FrameType, event: str, argument: object) -> Any:
        call, analysis = self._stack[-1], self._analysis
        if call.inner_loops and event == "line" and frame.f_lasti in call.inner_loops:
            return self._follow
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
            if len(self._stack) == 1 and not self._job.boards.declared:
                self._watched.look_in(frame.f_globals)
            value = self._watched.names.get(id(argument)) or shown(argument)
            self._emit((self._stack.pop().closing, call.line, value))
        if len(self._pending) >= BATCH_EVENTS:
            self._recorder.flush()
        return self._follow

    def is_traced(self, code: CodeType) -> bool:
        return code.co_filename == FILENAME and self._function_of(code) is not None

    def _function_of(self, code: CodeType) -> _Function | None:
        if id(code) not in self._functions:
            number = self._analysis.number_of(code)
            outline = self._analysis.listing.outline or ()
            self._functions[id(code)] = (
                None if number is None else (number, outline[number], comprehension_offsets(code))
            )
        return self._functions[id(code)]

    def _open_frames(self) -> list[FrameType]:
        """Those that are traced, the outermost first."""
        frames: list[FrameType] = []
        frame: FrameType | None = sys._getframe()
        while frame:
            if self.is_traced(frame.f_code):
                frames.append(frame)
            frame = frame.f_back
        return frames[::-1]

    def _begins_recursion(self, outline: Outline) -> bool:
        """By now the arrays have been filled in."""
        recursing = self._analysis.recursing
        if not recursing:
            return len(self._stack) <= 2 and not self._job.boards.declared
        return outline.name in recursing and self._stack[-1].outline.name not in recursing

    def _cell(self, outline: Outline, given: list[Any]) -> tuple[object, ...]:
        """The event's last field, unless the first two arguments are the cell."""
        cell_args = self._analysis.cell_args_by_function.get(outline.name)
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
        for name in self._analysis.sets[line]:
            if name in values and name != "self" and id(values[name]) not in self._watched.names:
                self._emit((events.LOCAL, line, name[:100], shown(values[name])))

    def _settle_unwinding(self) -> None:
        self._pending += self._unwound
        self._unwound.clear()

    def _allowed_depth(self) -> int:
        return self._max_depth

    def _allow_depth(self, depth: int) -> None:
        self._max_depth = min(depth, self._job.max_depth)
        self._wants_more = depth > self._job.max_depth

    def _overflow(self, line: int) -> Event:
        if not self._wants_more:
            return overflow(self._job, self._analysis.listing.outline or (), line, self._max_depth)
        text = translatable(
            "The stack grew past {limit:,} frames, the most that Python gets here, whatever "
            "setrecursionlimit says. If the recursion is right, try a smaller case."
        )
        return ending("depth-limit", line, text, limit=self._max_depth)


def _places_of(frames: list[FrameType]) -> list[tuple[int, int]]:
    return [(id(frame.f_code), frame.f_lineno) for frame in frames]


def _locals_of(frames: list[FrameType]) -> list[Mapping[str, Any]]:
    return [frame.f_locals for frame in frames]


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
