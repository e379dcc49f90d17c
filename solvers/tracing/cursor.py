"""A place in a trace, from which one can look a little way ahead."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from solvers.tracing import events
from solvers.tracing.events import Event

HORIZON = 60_000
"""How many steps ahead an answer may lie."""

OPENING = (events.VISIT, events.CALL)
CLOSING = (events.BACKTRACK, events.RETURN)

_FORGET_AFTER = 5000


@dataclass
class Frame:
    index: int
    """Of the event that made it."""
    function: Mapping[str, Any]
    arguments: tuple[Any, ...]
    line: int
    """Where its caller waits."""
    first_callee: tuple[Any, ...] | None = None
    has_acted: bool = False
    """Whether it has written or called anything."""
    has_found: bool = False
    """Whether it has itself recorded a path or shown a number."""

    @property
    def title(self) -> str:
        return f"{self.function['name']}({', '.join(map(repr, self.arguments))})"

    @property
    def cell(self) -> tuple[int, int] | None:
        return cell_of(self.arguments)


def cell_of(arguments: Iterable[Any]) -> tuple[int, int] | None:
    match tuple(arguments):
        case (int(row), int(col), *_):
            return row, col
    return None


class TraceCursor:
    """`header` and the batches are as a trace file has them, so no solver need be at hand."""

    def __init__(self, header: Mapping[str, Any], batches: Iterable[list[Event]]) -> None:
        self.step = 0
        self.stack: list[Frame] = []
        self.boards = [[list(row) for row in board["cells"]] for board in header["boards"]]
        self.last: Event = (events.LINE, 0, None)
        self.returned: Frame | None = None
        """The call that the last event ended."""
        self.last_solution = -1
        self.listing: Mapping[str, Any] = header["listing"]
        self.finds_paths = "record_path" in self.listing["source"]
        self._events = chain.from_iterable(batches)
        self._read: list[Event] = []
        self._next = 0

    def fork(self, batches: Iterable[list[Event]]) -> "TraceCursor":
        """Another walk from this place, which takes its next events from `batches`."""
        other = copy(self)
        # The frames under the top are shared: only `_mark_found` changes one, and it copies.
        other.stack = [*self.stack[:-1], *map(copy, self.stack[-1:])]
        other.boards = [[list(row) for row in board] for board in self.boards]
        other._events, other._read, other._next = chain.from_iterable(batches), [], 0
        return other

    def ahead(self) -> Iterator[tuple[int, Event]]:
        """The events to come, each with its index, as far as the horizon."""
        for distance in range(HORIZON):
            if self._next + distance == len(self._read):
                if not (event := next(self._events, None)):
                    return
                self._read.append(event)
            yield self.step + distance, self._read[self._next + distance]

    def contains(self, cell: tuple[int, int]) -> bool:
        rows = self.boards[0] if self.boards else []
        return 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0])

    def frame_of(self, index: int, event: Event) -> Frame:
        return Frame(index, self.listing["functions"][event[2]], tuple(event[3]), event[1])

    def go_to(self, step: int) -> None:
        while self.step < step and self.advance():
            pass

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
            self._apply(event)
            self.step += 1
        return event is not None

    def _apply(self, event: Event) -> None:
        kind, top = event[0], self.stack[-1] if self.stack else None
        self.last, self.returned = event, None
        if kind in OPENING:
            self.stack.append(self.frame_of(self.step, event))
            if top:
                top.has_acted, top.first_callee = True, top.first_callee or tuple(event[3])
        elif kind in CLOSING:
            self.returned = self.stack.pop()
        elif kind in (events.WRITE, events.REVEAL):
            _, _, board, row, col, _, new = event
            self.boards[board][row][col] = new
            if top:
                top.has_acted = True
                if kind == events.REVEAL and new > 0:
                    self._mark_found()
        elif kind == events.SOLUTION and top:
            self._mark_found()
            self.last_solution = self.step

    def _mark_found(self) -> None:
        if not self.stack[-1].has_found:
            self.stack[-1] = replace(self.stack[-1], has_found=True)
