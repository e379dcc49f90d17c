"""The moments at which a question tells most: its wrong choices differ, and its answer is near."""

from itertools import islice

from solvers.questions.lookahead import next_event
from solvers.tracing import events, roles
from solvers.tracing.cursor import CLOSING, OPENING, TraceCursor, cell_of
from solvers.tracing.events import Event


def at_first_call(cursor: TraceCursor) -> bool:
    return cursor.last[0] == events.VISIT and len(cursor.stack) == 1


def between_calls(cursor: TraceCursor) -> bool:
    """A call that did some work has returned, and its caller will call on another cell."""
    if not (cursor.returned and cursor.returned.has_acted):
        return False
    turn = next_event(cursor, (*OPENING, *CLOSING))
    cell = cell_of(turn[3]) if turn and turn[0] in OPENING else None
    return cell is not None and cursor.contains(cell)


def before_return(cursor: TraceCursor) -> bool:
    """A call that did some work is about to return to its caller."""
    if len(cursor.stack) < 2 or not cursor.stack[-1].has_acted:
        return False
    return any(event[0] == events.BACKTRACK for _, event in islice(cursor.ahead(), 1))


def unread_return(cursor: TraceCursor) -> Event | None:
    """The return of a call that did some work, if it comes next and the code does not yet show it.

    Once a `return` is the present line, its value can be read off the code.
    """
    if not cursor.stack[-1].has_acted or _is_return_line(cursor, cursor.last):
        return None
    coming = next((e for _, e in cursor.ahead() if not _is_return_line(cursor, e)), None)
    return coming if coming and coming[0] == events.BACKTRACK else None


def before_result(cursor: TraceCursor) -> bool:
    """A call is about to pass up news of a solution, or to keep its own to itself."""
    top = cursor.stack[-1]
    if cursor.last_solution < top.index or not (closing := unread_return(cursor)):
        return False
    return top.has_solution == (closing[2] is None)


def _is_return_line(cursor: TraceCursor, event: Event) -> bool:
    return event[0] == events.LINE and cursor.has_role(event[1], roles.RETURN)
