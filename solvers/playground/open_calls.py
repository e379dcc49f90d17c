"""The calls that are open, read from a run's events."""

from typing import NamedTuple

from solvers.tracing import events
from solvers.tracing.events import Event

_OPENING = frozenset({events.VISIT, events.CALL})
_CLOSING = frozenset({events.BACKTRACK, events.RETURN})


class Call(NamedTuple):
    step: int
    ordinal: int
    """How many calls the run had made before it."""
    event: Event

    @property
    def key(self) -> tuple[object, ...]:
        """Its function and its arguments, as they are shown."""
        return self.event[2:4]


class OpenCalls:
    def __init__(self) -> None:
        self._stack: list[tuple[int, int, Event]] = []
        self._count = 0

    def __len__(self) -> int:
        return len(self._stack)

    def outermost_first(self) -> list[Call]:
        return list(map(Call._make, self._stack))

    def take(self, batch: list[Event], steps_before: int) -> None:
        stack, count = self._stack, self._count
        for step, event in enumerate(batch, steps_before + 1):
            if event[0] in _OPENING:
                stack.append((step, count, event))
                count += 1
            elif event[0] in _CLOSING and stack:
                stack.pop()
        self._count = count
