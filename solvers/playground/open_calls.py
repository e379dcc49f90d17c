"""The calls that are open, read from a run's events."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solvers.tracing import events
from solvers.tracing.events import Event

_OPENING = frozenset({events.VISIT, events.CALL})
_CLOSING = frozenset({events.BACKTRACK, events.RETURN})
_CHANGING = _OPENING | _CLOSING | {events.RESUME}


class Call(NamedTuple):
    step: int
    ordinal: int
    """How many calls the run had made before it, or -1 if it resumes a generator."""
    event: Event

    @property
    def key(self) -> tuple[object, ...]:
        """Its function and its arguments, as they are shown."""
        return self.event[2:4]


class OpenCalls:
    def __init__(self) -> None:
        self._stack: list[tuple[int, int, Event]] = []
        self._count = 0
        self._resumed_at = -1

    def __len__(self) -> int:
        return len(self._stack)

    def outermost_first(self, texts: Mapping[int, str] | None = None) -> list[Call]:
        """An object among the arguments becomes text: its own in `texts`, or else its number."""

        def spelled(value: Any) -> object:
            if not isinstance(value, dict):
                return value
            text = (texts or {}).get(value["ref"], f"#{value['ref']}")
            return f"{text} + {value['at']}" if value.get("at") else text

        return [
            Call(step, ordinal, (*event[:3], tuple(map(spelled, event[3])), *event[4:]))
            for step, ordinal, event in self._stack
        ]

    def take(self, batch: list[Event], steps_before: int) -> None:
        stack, count = self._stack, self._count
        for step, event in enumerate(batch, steps_before + 1):
            kind = event[0]
            if kind not in _CHANGING:
                continue
            if kind in _CLOSING:
                if stack:
                    stack.pop()
            elif kind == events.RESUME:
                self._resumed_at = step + 1
            elif step == self._resumed_at:
                stack.append((step, -1, event))
            else:
                stack.append((step, count, event))
                count += 1
        self._count = count
