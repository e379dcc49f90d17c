"""A place in a trace: what the run has done up to it, and a little of what lies ahead."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from itertools import chain
from typing import Any

from solvers.grid import Cell
from solvers.tracing import events
from solvers.tracing.events import Event, Status
from solvers.tracing.program import Program

HORIZON = 60_000
"""How many steps ahead an answer may lie."""

OPENING = (events.VISIT, events.CALL)
CLOSING = (events.BACKTRACK, events.RETURN)
WRITING = (events.WRITE, events.REVEAL)

_CHANGING = frozenset((*OPENING, *CLOSING, *WRITING, events.RESUME, events.SOLUTION, events.END))
_FORGET_AFTER = 5000


@dataclass(slots=True)
class Frame:
    index: int
    """Of the event that made it."""
    function: Mapping[str, Any]
    arguments: tuple[Any, ...]
    line: int
    """Where its caller waits."""
    is_counted: bool = True
    """Whether it adds to the run's calls and depth, as a driver's frame does not."""
    first_callee: tuple[Any, ...] | None = None
    """The arguments of the first call that it made."""
    last_written: int | None = None
    """The last value that it put on a board."""
    last_written_cell: Cell | None = None
    has_solution: bool = False
    """Whether it has itself recorded one."""

    @property
    def title(self) -> str:
        return f"{self.function['name']}({', '.join(map(repr, self.arguments))})"

    @property
    def cell(self) -> Cell | None:
        return cell_of(self.arguments)

    @property
    def has_acted(self) -> bool:
        return self.first_callee is not None or self.last_written is not None


def cell_of(arguments: Iterable[Any]) -> Cell | None:
    match tuple(arguments):
        case (int(row), int(col), *_):
            return row, col
    return None


class TraceCursor:
    """`header` and the batches are as a trace file has them, so no solver need be at hand."""

    def __init__(self, header: Mapping[str, Any], batches: Iterable[list[Event]]) -> None:
        self.listing: Mapping[str, Any] = header["listing"]
        self.boards = [[list(row) for row in board["cells"]] for board in header["boards"]]
        self.step = 0
        self.stack: list[Frame] = []
        self.last: Event = (events.LINE, 0, None)
        self.returned: Frame | None = None
        """The call that the last event ended."""
        self.result: object = None
        """What the last counted call to return gave back."""
        self.calls = self.depth = self.max_depth = self.writes = self.solutions = 0
        self.last_solution = -1
        """The index of its event."""
        self.status: Status | None = None
        """None until the run has ended."""
        self.detail: dict[str, Any] = {}
        self._functions = self.listing["functions"]
        self._events = chain.from_iterable(batches)
        self._read: list[Event] = []
        self._next = 0
        self._shared_frames = 0
        """How many frames, from the bottom, another cursor also holds."""

    @classmethod
    def as_seen(cls, program: Program, batches: Iterable[list[Event]]) -> "TraceCursor":
        """With the boards as the user sees them, where a bug leaves an array unable to say."""
        boards = [{"cells": board.seen or board.cells} for board in program.boards]
        return cls(program.header() | {"boards": boards}, batches)

    def fork(self, batches: Iterable[list[Event]]) -> "TraceCursor":
        """Another cursor at this place, which takes its next events from `batches`."""
        # Only the top frame ever changes, so one under it is copied when it comes to the top.
        self._shared_frames = max(len(self.stack) - 1, 0)
        other = copy(self)
        other.stack = [*self.stack[:-1], *map(copy, self.stack[-1:])]
        other.boards = [[list(row) for row in board] for board in self.boards]
        other._events, other._read, other._next = chain.from_iterable(batches), [], 0
        return other

    @property
    def path(self) -> list[Any]:
        """The arguments of each open call that is counted, from the first."""
        return [frame.arguments for frame in self.stack if frame.is_counted]

    @property
    def repeating(self) -> list[Any]:
        """The end of the path, from a call that is open twice to its twin."""
        *earlier, newest = path = self.path or [None]
        twins = [level for level, arguments in enumerate(earlier) if arguments == newest]
        return path[twins[-1] :] if twins else []

    def contains(self, cell: Cell) -> bool:
        rows = self.boards[0] if self.boards else []
        return 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0])

    def has_role(self, line: int, role: str) -> bool:
        return line in self.listing.get("roles", {}).get(role, ())

    def frame_of(self, index: int, event: Event) -> Frame:
        is_counted = event[0] == events.VISIT
        return Frame(index, self._functions[event[2]], tuple(event[3]), event[1], is_counted)

    def ahead(self) -> Iterator[tuple[int, Event]]:
        """The events to come, each with its index, as far as the horizon."""
        for distance in range(HORIZON):
            if self._next + distance == len(self._read):
                if not (event := next(self._events, None)):
                    return
                self._read.append(event)
            yield self.step + distance, self._read[self._next + distance]

    def advance(self) -> bool:
        """Returns whether there was another event."""
        if self._next < len(self._read):
            event: Event | None = self._read[self._next]
            self._next += 1
            if self._next > _FORGET_AFTER:
                del self._read[: self._next]
                self._next = 0
        else:
            event = next(self._events, None)
        if event:
            self.take(event)
        return event is not None

    def go_to(self, step: int) -> None:
        while self.step < step and self.advance():
            pass

    def go_to_end(self) -> None:
        while self.go_to_solution():
            pass

    def go_to_solution(self) -> bool:
        """Stops just after the next solution. Where there is none, ends and returns False."""
        while self._next < len(self._read):
            self.advance()
            if self.last[0] == events.SOLUTION:
                return True
        # Most events change nothing but the step, and here they cost no call.
        step, event = self.step - 1, self.last
        for step, event in enumerate(self._events, self.step):
            if event[0] in _CHANGING:
                self.step = step
                self.take(event)
                if event[0] == events.SOLUTION:
                    return True
        if self.step <= step:
            self.step = step
            self.take(event)
        return False

    def take(self, event: Event) -> None:
        """Moves over one event, for a caller that is handed them as a run goes."""
        kind = event[0]
        stack = self.stack
        is_resumed, self.last = self.last[0] == events.RESUME, event
        self.returned = None
        if kind in OPENING:
            frame = self.frame_of(self.step, event)
            if stack and stack[-1].first_callee is None:
                stack[-1].first_callee = frame.arguments
            stack.append(frame)
            if frame.is_counted:
                self.calls += not is_resumed
                self.depth += 1
                if self.depth > self.max_depth:  # noqa: PLR1730 - faster than max
                    self.max_depth = self.depth
        elif kind in CLOSING:
            self.returned = frame = stack.pop()
            if frame.is_counted:
                self.depth -= 1
                self.result = event[2]
            if self._shared_frames and len(stack) == self._shared_frames:
                self._shared_frames -= 1
                stack[-1] = copy(stack[-1])
        elif kind in WRITING:
            _, _, board, row, col, _, new = event
            self.boards[board][row][col] = new
            self.writes += 1
            if stack:
                stack[-1].last_written = new
                stack[-1].last_written_cell = row, col
        elif kind == events.SOLUTION and stack:
            stack[-1].has_solution = True
            self.solutions += 1
            self.last_solution = self.step
        elif kind == events.END:
            _, _, self.status, self.detail = event
        self.step += 1
