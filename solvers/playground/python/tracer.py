"""Follows any Python's calls and lines with `sys.settrace`, which refuses nothing."""

import sys
from collections.abc import Callable, Mapping
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NoReturn

from solvers.playground.job import BATCH_EVENTS
from solvers.playground.python.analysis import SourceAnalysis
from solvers.playground.python.board_detection import Watched
from solvers.playground.python.bytecode import is_resumed
from solvers.playground.python.caches import Caches
from solvers.playground.python.calls import Calls
from solvers.playground.python.depth import DepthLimit
from solvers.playground.python.exits import Exits
from solvers.playground.python.functions import Function, functions_of
from solvers.playground.python.generators import Generators
from solvers.playground.python.heap import Heap
from solvers.playground.python.hooks import Hooks
from solvers.playground.python.recorder import OpenCall, Recorder
from solvers.playground.python.replays import Replays
from solvers.playground.python.values import MAX_EXACT, SCALARS
from solvers.playground.python.variables import Variables
from solvers.tracing.events import BACKTRACK, CACHE, CALL, HIT, LINE, RESUME, Event


class Tracer:
    def __init__(
        self, analysis: SourceAnalysis, recorder: Recorder, finish: Callable[[Event], NoReturn]
    ) -> None:
        self._finish = finish
        self._analysis, self._recorder, self._job = analysis, recorder, recorder.job
        self._pending, self._stack = recorder.pending, recorder.stack
        self._functions, self._effects = functions_of(analysis), analysis.effects
        self._sets, self._early = analysis.effects.sets, analysis.effects.early
        for function in self._functions.values() if self._job.pinned_board else ():
            function.is_plain = False
        self._heap = heap = Heap(recorder, analysis.indexed_names, analysis.memos, analysis.is_wary)
        self._watched = Watched(analysis, recorder, heap, self._present_scopes)
        self._variables = Variables(analysis, recorder, heap)
        self._generators = Generators()
        self._calls = Calls(analysis, recorder, heap, self._watched)
        self._exits = Exits(recorder, self._generators)
        self.depth = DepthLimit(self._job, analysis.listing.outline or ())
        self.hooks = Hooks(recorder, heap, self._watched, self._variables)
        self.caches = Caches(recorder, heap, self.is_traced, self._hit)
        self._follower = self._follow
        self._replays = Replays(heap, self._watched, self._variables, self._generators)
        self._job.spell = heap.spell

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        function = self._functions.get(id(frame.f_code))
        if function is None:
            return None
        stack = self._stack
        # A plain recursive call, which most are, needs nothing of what follows.
        if function.is_recursing and 0 < len(stack) <= self.depth.limit and not function.has_extras:
            caller = stack[-1]
            if caller.function is function and caller.is_plain and caller.line not in self._early:
                self._calls.open_within(caller, frame)
                return self._follower
        if self._exits.unwound:
            self._exits.settle()
        if len(stack) > self.depth.limit:
            self._recorder.flush()
            self._finish(self.depth.overflow(stack[-1].line))
        if stack and stack[-1].line in self._early:
            self._report_early(frame)
        if function.is_generator and is_resumed(frame):
            self._resume_generator(function, frame)
            return self._follower
        values = frame.f_locals
        if self._job.pinned_board:
            self._look_for_pinned(frame)
        if stack and not (function.is_recursing and stack[-1].function.is_recursing):
            self._look_for_boards(function, frame)
        call = self._calls.open(function, values, frame.f_back)
        if function.has_extras:
            self._report_extras(call, frame)
        return self._follower

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Any:
        call, pending = self._stack[-1], self._pending
        if event == "line":
            if not call.is_plain:
                if frame.f_lasti in call.function.inner_loops:
                    return self._follower
                if call.error:
                    self._exits.note_handled(call)
            if call.line in self._sets:
                self._report_line(call, frame)
            call.line = line = frame.f_lineno
            pending.append((LINE, line, None))
            if len(pending) >= BATCH_EVENTS:
                self._recorder.flush()
        elif call.is_plain and event == "return" and call.line not in self._sets:
            is_small = type(argument) is int and abs(argument) < MAX_EXACT
            pending.append(
                (BACKTRACK, call.line, argument if is_small else self._heap.value(argument))
            )
            self._stack.pop()
        elif event == "exception":
            if call.line in self._sets and not self._exits.unwound:
                self._report_line(call, frame)
            self._exits.note_exception(call, argument[1])
        elif argument is None and self._exits.is_raising(call, frame):
            self._exits.unwind(call)
        else:
            self._leave(call, frame, argument)
            return self._wake
        return self._follower

    def _wake(self, frame: FrameType, event: str, argument: object) -> Any:
        """Python 3.11 does not announce a generator resumed after `throw` ended its delegate."""
        self.enter(frame, "call", None)
        return self._follow(frame, event, argument)

    def _leave(self, call: OpenCall, frame: FrameType, value: Any) -> None:
        function = call.function
        if call.error:
            self._exits.note_handled(call)
        if call.line in self._sets:
            self._report_line(call, frame)
        if self._job.pinned_board:
            self._look_for_pinned(frame)
        if len(self._stack) == 1 and not self._job.boards.declared:
            self._watched.look_in(frame.f_globals)
        value = self._heap.value(value)
        self._pending.append((call.closing, call.line, value, *self._exits.way(call, frame)))
        self._stack.pop()
        if call.cells and self._heap.is_wary and not function.is_generator:
            self._variables.release(call)
        if len(self._pending) >= BATCH_EVENTS:
            self._recorder.flush()

    def _report_line(self, call: OpenCall, frame: FrameType) -> None:
        """What the line has done to variables. Hooks have reported what it did to objects."""
        line = call.line
        if line in self._effects.updates:
            self._report_updates(line, frame)
        self._variables.report(call, frame, self._sets[line])
        if line in self._effects.opaque:
            self._heap.refresh_all()
            self._watched.refresh_all()
            self._variables.report_globals(frame.f_globals)

    def _report_early(self, frame: FrameType) -> None:
        """As in `x = 1; f(x)`, where the change comes before the call."""
        call, caller = self._stack[-1], frame.f_back
        while caller and caller.f_code is not call.function.code:
            caller = caller.f_back
        if caller:
            self._report_updates(call.line, caller)
            self._variables.report(call, caller, self._early[call.line])

    def _report_updates(self, line: int, frame: FrameType) -> None:
        """`a += [1]` changes a list in place, with no part that a hook could stand in for."""
        for name, method in self._effects.updates.get(line, {}).items():
            value = frame.f_locals.get(name, frame.f_globals.get(name))
            if type(value) not in SCALARS:
                self.hooks.updated(value, method)

    def _report_extras(self, call: OpenCall, frame: FrameType) -> None:
        function = call.function
        if function.outer:
            call.is_orphan = self._calls.is_orphan(call)
        if call.is_orphan:
            self._variables.report_outer(call, frame)
        self._variables.report(call, frame, function.other_params)

    def _resume_generator(self, function: Function, frame: FrameType) -> None:
        if self.hooks.growing and self.hooks.growing[-1] is not None:
            self.hooks.changed(self.hooks.growing[-1], "extend")
        if call := self._generators.resume(frame):
            self._calls.reopen(call, frame.f_back, (RESUME, self._recorder.line, call.generator))
        else:  # It began out of the tracer's sight, as in a finalizer, so is no call of its own.
            self._calls.open(function, frame.f_locals, None, CALL)

    def _hit(
        self, cached: FunctionType, values: dict[str, Any], at: tuple[int, int] | None, result: Any
    ) -> None:
        """Called by the cache, which the student's frame has called."""
        self._exits.settle()
        call = self._calls.open(self._functions[id(cached.__code__)], values, sys._getframe(2))
        if at:
            self._heap.add(HIT, *at)
        self._pending.append((call.closing, call.line, self._heap.value(result), CACHE))
        self._stack.pop()
        if len(self._pending) >= BATCH_EVENTS:
            self._recorder.flush()

    def is_traced(self, code: CodeType) -> bool:
        return id(code) in self._functions

    def look_for_boards(self) -> None:
        """Before a read, since a player needs to see the board before the first move."""
        frames = self._open_frames()
        self._watched.look_in(*(each.f_globals for each in frames[-1:]), *_locals_of(frames))

    def suspend(self, modules: list[ModuleType]) -> None:
        self._replays.suspend(modules, self._stack, self._open_frames())

    def resume(self, modules: list[ModuleType]) -> bool:
        """Traces a replay from here on, unless its stack or its boards are not as they were."""
        frames = self._open_frames()
        if not self._replays.resume(modules, self._stack, frames):
            return False
        for frame in frames:
            frame.f_trace = self._follower
        sys.settrace(self.enter)
        return True

    def _present_scopes(self) -> list[Mapping[str, Any]]:
        frames = self._open_frames()
        return [*(each.f_globals for each in frames[-1:]), *_locals_of(frames[-3:])]

    def _open_frames(self) -> list[FrameType]:
        """Those that are traced, the outermost first."""
        frames: list[FrameType] = []
        frame: FrameType | None = sys._getframe()
        while frame:
            if self.is_traced(frame.f_code):
                frames.append(frame)
            frame = frame.f_back
        return frames[::-1]

    def _look_for_boards(self, function: Function, frame: FrameType) -> None:
        """As a recursion begins, since by then the arrays have been filled in."""
        is_early = len(self._stack) <= 2 and not self._job.boards.declared
        is_due = function.is_recursing if self._analysis.recursing else is_early
        if is_due and not function.is_module:
            outer = frame.f_back.f_locals if frame.f_back else {}
            is_program = (
                frame.f_back and frame.f_back.f_code.co_filename == frame.f_code.co_filename
            )
            self._watched.look_in(frame.f_globals, outer if is_program else {}, frame.f_locals)

    def _look_for_pinned(self, frame: FrameType) -> None:
        """The program may have put another list under the name."""
        name = str(self._job.pinned_board)
        self._watched.look_in({name: frame.f_globals.get(name)})


def _locals_of(frames: list[FrameType]) -> list[Mapping[str, Any]]:
    return [frame.f_locals for frame in frames]
