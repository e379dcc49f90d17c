"""What a run does next, read from the events ahead of a cursor."""

from collections.abc import Collection

from solvers.tracing.cursor import CLOSING, OPENING, Frame, TraceCursor
from solvers.tracing.events import Event


def next_event(cursor: TraceCursor, kinds: Collection[str]) -> Event | None:
    return next((event for _, event in cursor.ahead() if event[0] in kinds), None)


def present_return(cursor: TraceCursor) -> tuple[int, Event] | None:
    """The event that ends the present call, with its index."""
    depth = 0
    for index, event in cursor.ahead() if cursor.stack else ():
        depth += (event[0] in OPENING) - (event[0] in CLOSING)
        if depth < 0:
            return index, event
    return None


def next_call(cursor: TraceCursor) -> tuple[Frame, Frame] | None:
    """The next call, and the open call that makes it."""
    level = len(cursor.stack) - 1
    for index, event in cursor.ahead():
        level -= event[0] in CLOSING
        if level < 0:
            break
        if event[0] in OPENING:
            return cursor.frame_of(index, event), cursor.stack[level]
    return None


def line_after(cursor: TraceCursor, index: int) -> int:
    """Where the run goes on after the event with that index. 0 if it does not."""
    return next((event[1] for later, event in cursor.ahead() if later > index), 0)
