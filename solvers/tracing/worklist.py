"""A worklist is the stack or queue of cells that an iterative solver keeps in place of frames.

`Worklist` reports one as it changes, and `WorklistCursor` reads those reports back.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from solvers.grid import Cell
from solvers.tracing import events, roles
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Emit, Event

Entry = tuple[int, ...]
"""It begins with a row and a column."""


class Entries(Protocol):
    """The program's own stack or queue, as it is now. Only its two ends are read."""

    def __len__(self) -> int: ...
    def __getitem__(self, place: int, /) -> Entry: ...


class Worklist:
    """Each method is told a line that has just run. The focus is a stack's top, or the cell that
    last left a queue."""

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._id = -1
        self._entries: Entries = ()
        self._is_stack = False
        self._front: Entry = ()
        self.reporters: Mapping[str, Callable[[int], None]] = {
            roles.PUSH: self._push,
            roles.POP: self._pop,
            roles.TAKE: self._take,
            roles.UPDATE: self._update,
        }

    def begin(self, line: int, use: str, scope: str, name: str, entries: Entries) -> None:
        """`scope` is the kind of the event that sets the variable `name`."""
        self._id += 1
        self._entries, self._is_stack = entries, use == roles.STACK
        self._emit((events.NEW, line, self._id, "list", (), {"use": use}))
        self._emit((scope, line, name, {"ref": self._id}))

    def _push(self, line: int) -> None:
        entries = self._entries
        place = len(entries) - 1
        entry = entries[place]
        if self._is_stack:
            self._emit((events.FOCUS, line, entry[:2]))
        elif place == 0:
            self._front = entry
        self._emit((events.SPLICE, line, self._id, place, 0, (entry,)))

    def _pop(self, line: int) -> None:
        size = len(self._entries)
        self._emit((events.FOCUS, line, self._entries[size - 1][:2] if size else None))
        self._emit((events.SPLICE, line, self._id, size, 1, ()))

    def _take(self, line: int) -> None:
        self._emit((events.FOCUS, line, self._front[:2]))
        self._emit((events.SPLICE, line, self._id, 0, 1, ()))
        self._front = self._entries[0] if len(self._entries) else ()

    def _update(self, line: int) -> None:
        top = len(self._entries) - 1
        self._emit((events.SET, line, self._id, (top, self._entries[top])))


class WorklistCursor(TraceCursor):
    """A place in the trace of an iterative solver."""

    def __init__(self, header: Mapping[str, Any], batches: Iterable[list[Event]]) -> None:
        super().__init__(header, batches)
        self.waiting: deque[Cell] = deque()
        self.max_waiting = 0
        self.focus: Cell | None = None
        self._is_stack = False
        self._added_by: dict[Cell, Cell | None] = {}

    @property
    def cells_entered(self) -> int:
        return len(self._added_by)

    @property
    def path(self) -> list[Any]:
        """From the first cell to the focus, by who added whom."""
        path, cell = [], self.focus
        while cell:
            path.append(cell)
            cell = self._added_by.get(cell)
        return path[::-1]

    def go_to_solution(self) -> bool:
        while self.advance():
            if self.last[0] == events.SOLUTION:
                return True
        return False

    def take(self, event: Event) -> None:
        super().take(event)
        kind = event[0]
        if kind == events.FOCUS:
            self.focus = event[2] and (event[2][0], event[2][1])
        elif kind == events.NEW:
            self._is_stack, self.focus = event[5]["use"] == roles.STACK, None
        elif kind == events.SPLICE and event[5]:
            self._join((event[5][0][0], event[5][0][1]))
        elif kind == events.SPLICE:
            del self.waiting[event[3]]

    def _join(self, cell: Cell) -> None:
        waiting = self.waiting
        top = waiting[-1] if waiting else None
        self._added_by[cell] = top if self._is_stack else self.focus
        waiting.append(cell)
        self.max_waiting = max(self.max_waiting, len(waiting))
