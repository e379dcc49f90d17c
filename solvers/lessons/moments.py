"""The moments of a run that a page names, such as `before return 2`."""

import re
from dataclasses import dataclass

from solvers.errors import quoted
from solvers.i18n import translatable
from solvers.lessons.lesson_schema import bad_lesson
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event

MAX_PAGE_STEPS = 100_000

_KINDS = {
    "call": events.VISIT,
    "return": events.BACKTRACK,
    "path": events.SOLUTION,
    "end": events.END,
}


@dataclass(frozen=True)
class Moment:
    """`call 3` is just after the third call, and `before return 1` just before the first."""

    text: str
    landmark: str
    count: int
    is_before: bool


def read_moment(text: str, is_program: bool = False) -> Moment:
    landmarks = "call|return|print" if is_program else "call|return|path|push|pop"
    found = re.fullmatch(rf"start|end|(before )?({landmarks}) (\d{{1,9}})", text.strip())
    if not found:
        reason = translatable(
            "A moment is start, end, call 3, before return 1 or path 2: not {value}."
        )
        if is_program:
            reason = translatable(
                "A moment is start, end, call 3, before return 1 or print 2: not {value}."
            )
        raise bad_lesson(reason, value=quoted(text))
    return Moment(found[0], found[2] or found[0], int(found[3] or 1), bool(found[1]))


def step_of(text: str, cursor: TraceCursor) -> int:
    """In a solver's run. static/src/features/lessons/moments.ts finds a program's."""
    moment = read_moment(text)
    if moment.landmark == "start":
        return 0
    left = moment.count
    while cursor.advance():
        if _is_landmark(cursor.last, moment.landmark):
            left -= 1
            if left == 0:
                return cursor.step - moment.is_before
    reason = translatable("The run does not come to {value} within {limit:,} steps.")
    raise bad_lesson(reason, value=quoted(text), limit=MAX_PAGE_STEPS)


def _is_landmark(event: Event, landmark: str) -> bool:
    if landmark in _KINDS:
        return event[0] == _KINDS[landmark] and event[:3:2] != (events.END, "step-limit")
    if event[0] != events.SPLICE:
        return False
    removed, added = event[4], len(event[5])
    return bool(added > removed if landmark == "push" else added < removed)
