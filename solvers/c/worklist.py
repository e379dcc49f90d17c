"""Reports the stack or queue of a built-in solver in C: an array of structs, and its ends."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from solvers.c import kinds
from solvers.c.unit import Unit
from solvers.tracing import events, roles
from solvers.tracing.events import Event
from solvers.tracing.worklist import Entry, Worklist


class _Entries:
    """The part of the array that is in use. A stack has one end, and starts at 0."""

    def __init__(self, names: dict[str, Any], array: str, ends: list[str]) -> None:
        self._names, self._block = names, names[array]
        self._width = len(kinds.leaves_of(self._block.element))
        self._front, self._back = [None, *ends][-2], ends[-1]

    def _first(self) -> int:
        return int(self._names[self._front]) if self._front else 0

    def __len__(self) -> int:
        return int(self._names[self._back]) - self._first()

    def __getitem__(self, place: int, /) -> Entry:
        slot = (self._first() + place) * self._width
        return tuple(self._block[slot : slot + self._width])


def follow_worklist(unit: Unit, names: dict[str, Any]) -> None:
    """An assignment's `line` event comes once it has run, so a report takes that event's place."""
    listing, emit = unit.listing, names["_emit"]
    worklist = Worklist(emit)
    array = re.findall(r"(\w+)\[", listing.line_with(roles.ENTRIES))[0]
    ends = re.findall(r"(\w+)[,;]", listing.line_with(roles.ENDS))

    def begin(use: str, line: int) -> None:
        codes = unit.global_codes
        entries = _Entries(names, codes[array], [codes[end] for end in ends])
        worklist.begin(line, use, events.GLOBAL, array, entries)

    by_role: dict[str, Callable[[int], None]] = {u: partial(begin, u) for u in roles.WORKLISTS}
    by_role.update(worklist.reporters)
    reporters = {
        line: by_role[role]
        for line, own in enumerate(listing.roles, 1)
        for role in own
        if role in by_role
    }

    def report(event: Event) -> None:
        if event[1] in reporters and event[0] == events.LINE:
            reporters[event[1]](event[1])
        else:
            emit(event)

    names["_emit"] = report
