"""Drives a rewritten program from an explicit stack, only as far as it is asked to."""

import traceback
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from solvers.i18n import LocalizedStr
from solvers.tracing import events
from solvers.tracing.environment import Prompt
from solvers.tracing.events import Event, Status
from solvers.tracing.listing import FILENAME
from solvers.tracing.program import Board, Program, ProgramExitError, StackFullError, Write
from solvers.tracing.rewrite import PAUSE, compile_traced
from solvers.tracing.worklist import Worklist

MAX_STEPS = 10_000_000

_Frame = Iterator[Event | Prompt]
"""It yields each call that it makes, and a prompt for as long as it has to wait."""


class Run:
    """One run of a program. Between calls to `take` it does nothing."""

    def __init__(self, program: Program, max_steps: int = MAX_STEPS) -> None:
        self.steps = 0
        self.finished = False
        self._max_steps = max_steps
        self._max_depth = program.max_depth
        self._is_built_in = bool(program.listing.roles)
        self._pending: list[Event] = []
        self._end: Event | None = None
        self._prompt: Prompt | None = None

        self._translation = translation = program.translation
        self._globals = {} if translation else program.fresh_globals()
        emit = self._globals["_emit"] = self._pending.append
        self._globals["_write"] = _writer(
            () if translation else program.boards, self._globals, emit
        )
        if translation:
            self._globals["_count_steps"] = lambda: self.steps + len(self._pending)
            code, names = (
                translation.code,
                (program.translation and program.translation.function_keys)
                or tuple(each.name for each in program.listing.outline or ()),
            )
            translation.install(self._globals, self._pending)
        else:
            code, names = compile_traced(program.listing)
            self._globals["_worklist"] = Worklist(emit)
        exec(code, self._globals)  # noqa: S102 - a server makes programs only of its own listings
        prefix = "f_" if translation else ""
        self._functions: list[Callable[..., _Frame]] = [
            self._globals[prefix + name] for name in names
        ]

        self._stack: list[_Frame] = [_first_calls(program, names, self._globals)]

    @property
    def depth(self) -> int:
        """How many frames the run holds in memory."""
        return len(self._stack)

    @property
    def globals(self) -> dict[str, Any]:
        return self._globals

    @property
    def next_event(self) -> Event | None:
        """The first that has happened and has not been taken."""
        return self._pending[0] if self._pending else None

    @property
    def prompt(self) -> Prompt | None:
        """Set if every event so far has been taken, and the program waits for input."""
        return None if self._pending else self._prompt

    def take(self, count: int) -> list[Event]:
        """Up to `count` more events. The last of a run is always an `end`. A program that waits
        for input gives fewer, and looks for its input again at the next call."""
        if self.finished:
            return []
        allowed = min(count, self._max_steps - self.steps)
        # One more than allowed tells a run that ends at the limit from one that passes it.
        self._advance(allowed + 1)
        batch = self._pending[:allowed]
        del self._pending[:allowed]
        if len(batch) < count and not self.prompt:
            own_end = None if self._pending else self._end
            batch.append(own_end or _end("step-limit", limit=self._max_steps))
            self.cancel()
        self.steps += len(batch)
        return batch

    def batches(self, size: int = 2000) -> Iterator[list[Event]]:
        while batch := self.take(size):
            yield batch

    def cancel(self) -> None:
        self.finished = True
        self._stack.clear()
        self._pending.clear()
        # The functions and their globals refer to each other; this frees the boards at once.
        self._globals.clear()

    def _advance(self, wanted: int) -> None:
        self._prompt = None
        if self._end:
            return
        pending, stack, functions = self._pending, self._stack, self._functions
        max_depth = self._max_depth
        frame = stack[-1]
        try:
            while len(pending) < wanted:
                call = next(frame, None)
                if call is None:
                    stack.pop()
                    if not stack:
                        self._end = _end("done")
                        return
                    frame = stack[-1]
                elif call is not PAUSE:
                    if isinstance(call, Prompt):
                        self._prompt = call
                        return
                    if len(stack) > max_depth:
                        self._end = _end("depth-limit", limit=max_depth)
                        return
                    frame = functions[call[2]](*call[3])
                    stack.append(frame)
                    pending.append(call)
        except ProgramExitError as exit_:
            detail = {"exit_code": exit_.exit_code} if exit_.exit_code else {}
            self._end = (events.END, 0, "done", detail)
        except StackFullError:
            self._end = _end("depth-limit", limit=len(stack) - 1)
        except Exception as error:  # noqa: BLE001 - a program's failure is part of its trace
            self._end = self._failure(error)

    def _failure(self, error: Exception) -> Event:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
        line, translation = lines[-1] if lines else 0, self._translation
        if translation:
            line = translation.lines[line - 1] if line else 0
            if message := translation.explain(error, self._globals):
                can_go_on = getattr(error, "can_go_on", False) and not self._is_built_in
                hint = {"can_go_on": True} if can_go_on else {}
                return _end("error", line, error=LocalizedStr(message), **hint)
        return _end("error", line, error=f"{type(error).__name__}: {error}")


def _first_calls(program: Program, names: tuple[str, ...], values: dict[str, Any]) -> _Frame:
    opening = program.opening(values, values["_write"]) if program.opening else ()
    entry = [(program.entry, program.arguments)] if program.entry else []
    for name, arguments in chain(opening, entry):
        kind = events.VISIT if name in program.listing.recursive else events.CALL
        yield (kind, 0, names.index(name), arguments)


def _end(status: Status, line: int = 0, **detail: object) -> Event:
    return (events.END, line, status, detail)


def _writer(
    boards: tuple[Board, ...], names: dict[str, Any], emit: Callable[[Event], None]
) -> Write:
    """Rows are known by identity, so boards stay plain lists and reading them costs nothing."""
    places = {
        id(row): (board.write_kind, number, i)
        for number, board in enumerate(boards)
        for i, row in enumerate(names[board.name])
    }

    def write(line: int, value: int, row: list[int], col: int) -> None:
        if place := places.get(id(row)):
            kind, number, i = place
            value = +value  # a board holds numbers, and a bug may give it a truth value
            emit((kind, line, number, i, col % len(row), row[col], value))
        else:
            emit((events.LINE, line, None))
        row[col] = value

    return write
