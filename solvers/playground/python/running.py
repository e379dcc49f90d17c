"""Runs a student's Python, and runs it again each time that it has waited for input.

A program under `sys.settrace` cannot be paused. So a wait ends it, and a replay then takes it back
to the same read, untraced, with the same lines, seed and clock. Tracing goes on from there.
"""

import builtins
import gc
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from types import FrameType, ModuleType
from typing import Any, NoReturn

from solvers.i18n import translatable
from solvers.playground.job import BATCH_EVENTS, Job, ending
from solvers.playground.overflow import end_as_endless
from solvers.playground.python import colours, judge
from solvers.playground.python.analysis import SourceAnalysis
from solvers.playground.python.bytecode import is_resumed
from solvers.playground.python.clock import Clock
from solvers.playground.python.console import Console
from solvers.playground.python.files import Files
from solvers.playground.python.imports import Importer
from solvers.playground.python.patching import Patches, patched
from solvers.playground.python.randomness import Dice
from solvers.playground.python.recorder import Recorder
from solvers.playground.python.state import parts_of
from solvers.playground.python.stopping import GUARD, StopError
from solvers.playground.python.tracer import Tracer
from solvers.playground.python.values import shown
from solvers.playground.repeats import RepeatSearch
from solvers.tracing import events
from solvers.tracing.environment import Prompt
from solvers.tracing.events import Event
from solvers.tracing.listing import FILENAME, MAX_ITEMS

_MAX_READS_PAST_END = 10_000
"""A loop that catches EOFError and asks again would otherwise run to the limit on steps."""
_NO_INPUT = translatable(
    "The program asks for input, and there is none left. On the page, fill in Input first."
)
_DIVERGED = translatable(
    "To go on after a wait, Python runs the program again with the same lines, and this time it "
    "did something else. It may depend on the order of a set of objects, or on the system. "
    "Put all its lines in Input, and run it again."
)

_TraceFunction = Callable[[FrameType, str, Any], Any]


def run_python(analysis: SourceAnalysis, job: Job) -> None:
    """Returns when the job is over, or is waiting for input."""
    _Run(analysis, job).go_on()


class _Run:
    def __init__(self, analysis: SourceAnalysis, job: Job) -> None:
        self._analysis, self._job = analysis, job
        self._recorder = Recorder(job)
        self._tracer = Tracer(analysis, self._recorder, self._finish)
        self._console = Console(self._recorder, self._next_line)
        self._clock = Clock(self._recorder)
        self._dice = Dice(job.environment.seed)
        self._lines: list[str] = []
        """Every line that has been read. An empty one is the end of the input."""
        self._reads = 0
        self._modules: Callable[[], list[ModuleType]] = list
        self._random_state: object = None
        """As it was at the last wait."""
        self._prompt: Prompt | None = None
        self._end: Event | None = None

    def go_on(self) -> None:
        self._prompt = None
        self._execute(self._tracer.enter if self._recorder.is_live else None)
        if self._prompt:
            self._job.wait(self._prompt, self.go_on)
        elif end := self._end:
            self._job.take(self._recorder.pending.copy())
            if end[2] == "depth-limit" and not self._job.is_over:
                self._end_if_endless()
            self._job.take([end])

    def _end_if_endless(self) -> None:
        search = RepeatSearch(self._job.open_calls.outermost_first(self._job.spell()), parts_of)
        outline = self._analysis.listing.outline or ()
        arguments: list[object] = []
        suspects, ordinals = {call.ordinal: call for call in search.suspects}, count()

        def enter(frame: FrameType, _event: str, _argument: object) -> None:
            # A generator that goes on has a place and loops that cannot be compared.
            if not self._tracer.is_traced(frame.f_code) or is_resumed(frame):
                return
            call = suspects.get(next(ordinals) + self._tracer.caches.hits)
            if call and search.compare(call, self._state_at(frame)):
                params = outline[call.event[2]].params[:MAX_ITEMS]
                arguments.extend(shown(frame.f_locals.get(name)) for name in params)
                self._recorder.stop()

        # Running again would write a real file twice.
        if suspects and not self._recorder.has_written_disk:
            self._execute(enter)
        if search.found:
            end_as_endless(self._job, outline, search.found, arguments)

    def _state_at(self, frame: FrameType) -> list[object]:
        """All that a call which is beginning can depend on."""
        outside: list[object] = [self._reads, self._console.stdin.rest, self._clock.last_reading]
        outside += [self._dice.state, self._recorder.effects]
        return [dict(frame.f_locals), self._modules(), outside]

    def _execute(self, enter: _TraceFunction | None) -> None:
        """Runs the program from its start."""
        analysis, recorder, console = self._analysis, self._recorder, self._console
        recorder.is_stopped, self._reads = False, 0
        console.restart()
        importer = Importer(analysis.codes, analysis.main, self._stand_ins())
        self._modules = lambda: importer.modules
        patches = [*self._patches(), *console.patches(), *Files(recorder, console.stream).patches()]
        with (
            self._tracer.depth.in_use(),
            importer.in_use(),
            patched(patches),
            self._clock.in_use(),
            self._dice.in_use(),
            _collecting_seldom(),
        ):
            self._execute_main(importer.main_module, enter)
            self._discard(importer.modules)

    def _execute_main(self, module: ModuleType, enter: _TraceFunction | None) -> None:
        recorder = self._recorder
        with suppress(StopError):
            try:
                sys.settrace(enter)
                exec(self._analysis.code, vars(module))  # noqa: S102 - on the student's own machine
            except BaseException as error:  # noqa: BLE001 - a program's failure is part of its trace
                sys.settrace(None)
                recorder.raise_if_stopped()
                self._finish(self._end_for(error))
            sys.settrace(None)
            recorder.raise_if_stopped()
            self._finish(_exited(0))

    def _discard(self, modules: list[ModuleType]) -> None:
        """Finalizers run now, unheard, rather than in the middle of a later run."""
        for module in modules:
            vars(module).clear()
        if self._analysis.has_finalizers:
            gc.collect()

    def _patches(self) -> Patches:
        analysis = self._analysis
        return [
            (sys, {"argv": [analysis.main], "unraisablehook": lambda _: None}),
            (os, {"_exit": lambda code: self._finish(_exited(code))}),
            (
                builtins,
                {"exit": sys.exit, "quit": sys.exit, GUARD: self._recorder.raise_if_stopped},
            ),
            (threading, {"stack_size": _run_threads_inline}),
            (threading.Thread, {"start": threading.Thread.start, "join": threading.Thread.join}),
            (builtins, self._tracer.hooks.builtins()),
            *self._tracer.caches.patches(),
            (builtins, judge.names_for(analysis.names)),
        ]

    def _stand_ins(self) -> dict[str, Callable[[], ModuleType]]:
        console = self._console
        return {
            "msvcrt": console.msvcrt,
            "getpass": console.getpass,
            "turtle": self._turtle,
            "colorama": partial(colours.colorama, self._job.environment.echoes),
            "termcolor": partial(colours.termcolor, self._job.environment.echoes),
        }

    def _turtle(self) -> ModuleType:
        from solvers.playground.python.turtle import turtle_module  # noqa: PLC0415 - seldom needed

        return turtle_module(self._recorder.add_drawing)

    def _next_line(self) -> str:
        recorder, lines = self._recorder, self._lines
        recorder.raise_if_stopped()
        self._reads += 1
        if self._reads <= len(lines):
            return lines[self._reads - 1]
        if lines and not lines[-1]:
            if self._reads > len(lines) + _MAX_READS_PAST_END:
                self._finish(ending("error", recorder.line, _NO_INPUT))
            return ""
        if not recorder.is_live:
            self._end_replay()
        lines.append(self._new_line())
        if self._job.environment.echoes:
            recorder.add(events.INPUT, lines[-1])
        return lines[-1]

    def _new_line(self) -> str:
        recorder, environment = self._recorder, self._job.environment
        prompt = self._present_prompt() if environment.echoes else Prompt(recorder.line)
        if prompt.separator is not None:
            self._tracer.look_for_boards()
        if environment.echoes:
            recorder.show_line()
        if recorder.has_pending_text:  # A terminal blocks, and must show the prompt first.
            recorder.flush()
        line = environment.next_line()
        if line is None:
            recorder.flush()
            self._prompt, self._random_state = prompt, self._dice.state
            self._tracer.suspend(self._modules())
            recorder.stop()
        return line

    def _present_prompt(self) -> Prompt:
        """The read may be in a helper, such as one that asks again until it gets a number."""
        analysis, recorder = self._analysis, self._recorder
        for call in reversed(recorder.stack[-2:]):
            if separator := analysis.separators.get(call.line):
                return Prompt(recorder.line, separator, analysis.base_of(call.line))
        return Prompt(recorder.line, wants_key=self._console.stdin.wants_key)

    def _end_replay(self) -> None:
        is_same = not self._end and self._console.end_replay() and self._clock.is_caught_up()
        if is_same and self._dice.state == self._random_state:
            self._recorder.is_live = self._tracer.resume(self._modules())
        if not self._recorder.is_live:
            self._finish(ending("error", self._recorder.line, _DIVERGED))

    def _finish(self, end: Event) -> NoReturn:
        recorder = self._recorder
        recorder.raise_if_stopped()
        self._end = end if recorder.is_live else ending("error", recorder.line, _DIVERGED)
        recorder.stop()

    def _end_for(self, error: BaseException) -> Event:
        frames = traceback.walk_tb(error.__traceback__)
        line = [0, *(line for frame, line in frames if frame.f_code.co_filename == FILENAME)][-1]
        if isinstance(error, SystemExit):
            if error.code is None or isinstance(error.code, int):
                return _exited(error.code or 0)
            self._recorder.add_text(events.STDERR, f"{error.code}\n")
            return _exited(1)
        if isinstance(error, MemoryError):
            return ending("error", line, events.OUT_OF_MEMORY)
        if isinstance(error, EOFError):
            return ending("error", line, _NO_INPUT)
        status: events.Status = "depth-limit" if isinstance(error, RecursionError) else "error"
        name, reason = type(error).__name__, str(error)[:500]
        return ending(status, line, "{name}: {reason}", name=name, reason=reason)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A batch is thousands of tuples, which the collector would search again and again."""
    thresholds = gc.get_threshold()
    gc.set_threshold(5 * BATCH_EVENTS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _run_threads_inline(_size: int = 0) -> int:
    """A program that sets the stack's size wants a thread only to recurse deeper.

    `_Run._patches` names both methods, and so puts them back.
    """

    def start(thread: threading.Thread) -> None:
        thread.run()

    def join(_thread: object, _timeout: object = None) -> None:
        """The thread has run already."""

    for name, method in (("start", start), ("join", join)):
        setattr(threading.Thread, name, method)
    return 0


def _exited(code: int) -> Event:
    return (events.END, 0, "done", {"exit_code": code % 256} if code % 256 else {})
