"""A run's calls and what they changed, read from its events."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from solvers.tracing import events
from solvers.tracing.cursor import CLOSING, OPENING, WRITING
from solvers.tracing.events import Event
from solvers.tracing.listing import Listing

ELLIPSIS = "…"
_MAX_SPELLED = 60
"""Items in the text of one value."""
_MAX_FOLLOWED = 200
"""Items of an object whose changes are kept."""


@dataclass(eq=False)
class Held:
    """An object or a board of the program. A board's items are its cells, row by row."""

    shape: str
    items: list[Any]
    born: int = 0
    name: str = ""
    width: int = 0


@dataclass(eq=False, slots=True)
class Call:
    """A step counts events, so the run is at `step` just after the call has begun."""

    function: int
    name: str
    arguments: tuple[str, ...]
    """As they were when it began."""
    passed: list[Held]
    step: int
    line: int
    """Where its caller makes it."""
    caller: "Call | None"
    is_nested: bool
    """Whether its function was already open, which makes it a recursive call."""
    waiting: tuple[object, ...]
    """The parts of the statement that waits for its result, where None is the call."""
    callees: list["Call"] = field(default_factory=list)
    last_line_step: int = 0
    has_effects: bool = False
    """Whether it, or a call under it, changed anything that is older than it."""
    end: int = 0
    """The step at which it has ended, or 0."""
    end_line: int = 0
    has_returned: bool = False
    """It has not if it raised or yielded."""
    result: Any = None
    result_text: str = ""

    @property
    def is_statement(self) -> bool:
        """Whether the call is a whole statement, so that nothing takes its result."""
        return self.waiting == (None,)

    @property
    def is_tested(self) -> bool:
        return any(re.match(r"(if|elif|else if|while)\b", str(part)) for part in self.waiting[:1])

    @property
    def title(self) -> str:
        return f"{self.name}({', '.join(map(clipped, self.arguments))})"


class Change(NamedTuple):
    step: int
    call: Call
    held: Held
    old: tuple[Any, ...]
    new: tuple[Any, ...]


def clipped(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + ELLIPSIS


class History:
    def __init__(
        self,
        listing: Listing,
        boards: Sequence[Mapping[str, Any]],
        trace: list[Event],
        keeps_changes: bool,
    ) -> None:
        self.calls: list[Call] = []
        self.stack: list[Call] = []
        """The calls that are open at the end."""
        self.changes: list[Change] = []
        self.trace = trace
        self.is_done: bool = trace[-1][2] == "done"
        self._outline, self._sites = listing.outline or (), listing.sites
        self._keeps_changes = keeps_changes
        self._objects: dict[int, Held] = {}
        self._unfollowed: dict[int, str] = {}
        self._boards = [_flattened(board) for board in boards]
        self._open: Counter[int] = Counter()
        for step, event in enumerate(trace, 1):
            self._take(step, event)
        self.recursing = {call.function for call in self.calls if call.is_nested}
        """The functions that were entered while they were open."""

    def spelled(self, value: Any) -> str:
        return self._spelled(value, [_MAX_SPELLED])

    def spelled_as(self, held: Held, items: Sequence[Any]) -> str:
        """An object as it was when it held those items."""
        return self._spelled_items(held, items, [_MAX_SPELLED])

    def held(self, value: Any) -> Held | None:
        return self._objects.get(value["ref"]) if isinstance(value, dict) else None

    def _take(self, step: int, event: Event) -> None:
        kind = event[0]
        if kind == events.LINE and self.stack:
            self.stack[-1].last_line_step = step
        elif kind in OPENING:
            self._begin(step, event)
        elif kind in CLOSING:
            call = self.stack.pop()
            self._open[call.function] -= 1
            call.end, call.end_line = step, event[1]
            call.has_returned = len(event) == 3 or event[3] == events.CACHE
            call.result, call.result_text = event[2], self.spelled(event[2])
        elif kind == events.NEW:
            name = event[5].get("type", "")
            self._objects[event[2]] = Held(event[3], list(event[4]), step, name)
        elif kind == events.UNFOLLOW:
            self._objects.pop(event[2], None)
            self._unfollowed[event[2]] = event[3]
        elif kind in (events.SET, events.SPLICE) and event[2] in self._objects:
            self._change(step, self._objects[event[2]], event)
        elif kind in WRITING:
            self._change(step, self._boards[event[2]], event)
        elif kind == events.GLOBAL:
            self._note_effect(0)

    def _begin(self, step: int, event: Event) -> None:
        _, line, function, values, *_ = event
        before = self.trace[step - 2] if step > 1 else event
        waiting = tuple(self._sites[before[2]].parts) if before[0] == events.WAIT else ()
        call = Call(
            function,
            self._outline[function].name,
            tuple(map(self.spelled, values)),
            [held for each in values if (held := self.held(each))],
            step,
            line,
            self.stack[-1] if self.stack else None,
            self._open[function] > 0,
            waiting,
        )
        if call.caller:
            call.caller.callees.append(call)
        self._open[function] += 1
        self.calls.append(call)
        self.stack.append(call)

    def _change(self, step: int, held: Held, event: Event) -> None:
        is_kept = self._keeps_changes and self.stack and len(held.items) <= _MAX_FOLLOWED
        old = tuple(held.items) if is_kept else ()
        if event[0] == events.SPLICE:
            held.items[event[3] : event[3] + event[4]] = event[5]
        elif event[0] == events.SET:
            for place, value in zip(event[3][::2], event[3][1::2], strict=True):
                held.items[place] = value
        else:
            held.items[event[3] * held.width + event[4]] = event[6]
        self._note_effect(held.born)
        if is_kept:
            self.changes.append(Change(step, self.stack[-1], held, old, tuple(held.items)))

    def _note_effect(self, born: int) -> None:
        for call in reversed(self.stack):
            if call.step < born:
                break
            call.has_effects = True

    def _spelled(self, value: Any, room: list[int]) -> str:
        """`room` holds how many more items may be spelled."""
        if isinstance(value, list | tuple):
            return f"({', '.join(map(str, value))})"
        if not isinstance(value, dict):
            return str(value)
        if not (held := self.held(value)):
            return self._unfollowed.get(value["ref"], ELLIPSIS)
        at = value.get("at")
        start = at if isinstance(at, int) else 0
        return self._spelled_items(held, held.items[start : start + 2 * _MAX_SPELLED + 2], room)

    def _spelled_items(self, held: Held, items: Sequence[Any], room: list[int]) -> str:
        if held.shape == "string":
            text = "".join(takewhile(lambda each: isinstance(each, str), items))
            return f'"{text[:_MAX_SPELLED]}{ELLIPSIS * (len(text) > _MAX_SPELLED)}"'
        parts = []
        for item in items[1::2] if held.shape == "record" else items:
            room[0] -= 1
            parts.append(self._spelled(item, room) if room[0] >= 0 else ELLIPSIS)
            if room[0] < 0:
                break
        if held.shape == "dict":
            parts = [": ".join(parts[place : place + 2]) for place in range(0, len(parts), 2)]
        brackets = {"record": f"{held.name}(%s)", "tuple": "(%s)", "set": "{%s}", "dict": "{%s}"}
        return brackets.get(held.shape, "[%s]") % ", ".join(parts)


def _flattened(board: Mapping[str, Any]) -> Held:
    cells = [cell for row in board["cells"] for cell in row]
    return Held("board", cells, name=board["name"], width=len(board["cells"][0]))
