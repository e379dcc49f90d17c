"""The calls that are open, read from a run's events."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from solvers.tracing import events
from solvers.tracing.events import Event

TEXT_KINDS = frozenset({events.OUTPUT, events.STDERR, events.FILE})
"""Events that end in text, which counts as output."""
OPENED, CLOSED, TEXT = b"()t"
_MARKS = defaultdict(
    lambda: ord("."),
    {
        **dict.fromkeys((events.VISIT, events.CALL), OPENED),
        **dict.fromkeys((events.BACKTRACK, events.RETURN), CLOSED),
        **dict.fromkeys(TEXT_KINDS, TEXT),
        events.RESUME: ord("r"),
    },
)


def marks_of(batch: list[Event]) -> bytes:
    """A byte for each event's kind, so that a batch is walked once and then searched."""
    return bytes([_MARKS[event[0]] for event in batch])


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

    def take(self, batch: list[Event], marks: bytes, steps_before: int) -> None:
        """Calls are matched as brackets, so only those left open are looked at one by one."""
        unmatched = marks.translate(None, b".rt")
        while b"()" in unmatched:
            unmatched = unmatched.replace(b"()", b"")
        del self._stack[max(len(self._stack) - unmatched.count(b")"), 0) :]
        for place in _last_open(marks, unmatched.count(b"(")):
            is_resumed = marks[place - 1 : place] == b"r"
            ordinal = -1 if is_resumed else self._count + _calls_in(marks[:place])
            self._stack.append((steps_before + place + 1, ordinal, batch[place]))
        self._count += _calls_in(marks)


def _calls_in(marks: bytes) -> int:
    return marks.count(b"(") - marks.count(b"r")


def _last_open(marks: bytes, count: int) -> list[int]:
    """The places of so many brackets that are never closed, in order."""
    places: list[int] = []
    closings = 0
    for place in range(len(marks) - 1, -1, -1) if count else ():
        if marks[place] == CLOSED:
            closings += 1
        elif marks[place] == OPENED and closings:
            closings -= 1
        elif marks[place] == OPENED:
            places.append(place)
            if len(places) == count:
                break
    return places[::-1]
