"""Says why a stack grew past its limit: an endless recursion, or perhaps only a deep one."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from solvers.i18n import translatable
from solvers.playground.job import Job, ending
from solvers.playground.open_calls import Call
from solvers.tracing.events import Event
from solvers.tracing.listing import MAX_TEXT, Outline

_REPEATS = translatable(
    "The recursion is endless: {call} is called again while it is still open, and nothing has "
    "changed. Before it goes on, a call must change something that a base case tests."
)
_SHRINKS = translatable(
    "The stack grew past {limit:,} frames, while {name} fell from {first} to {last}. "
    "The recursion may only be deep: try a smaller case."
)
_PASSES_ZERO = translatable(
    "The stack grew past {limit:,} frames, while {name} fell from {first} to {last}. "
    "It may have passed its base case, or there may be none."
)
_GROWS = translatable(
    "The stack grew past {limit:,} frames, while {name} rose from {first} to {last}. "
    "Unless a base case lies further on, the recursion is endless."
)
_DIFFERS = translatable(
    "The stack grew past {limit:,} frames, and no two of those calls are alike. The recursion may "
    "only be deep: try a smaller case, and check that every call comes closer to a base case."
)
_UNKNOWN = translatable(
    "The stack grew past {limit:,} frames. Check that every call comes closer to a base case."
)


def end_as_endless(
    job: Job, outline: Sequence[Outline], cycle: tuple[Call, Call], given: Sequence[object] = ()
) -> None:
    """`given` are the repeat's arguments as it began, if they may have changed since."""
    first, again = cycle
    _, line, function, arguments, *_ = again.event
    job.repeat = f"{outline[function].name[:MAX_TEXT]}({', '.join(map(str, given or arguments))})"
    end = ending("depth-limit", line, _REPEATS, call=job.repeat)
    job.take([(*end[:3], end[3] | {"cycle": [first.step, again.step]})])


def overflow(job: Job, outline: Sequence[Outline], line: int, limit: int) -> Event:
    """The end of a run whose calls, as far as is known, do not repeat."""
    stack = job.open_calls.outermost_first(job.spell())
    if len(stack) < 3:
        return ending("depth-limit", line, _UNKNOWN, limit=limit)
    [(function, _)] = Counter(call.event[2] for call in stack).most_common(1)
    calls = [call.event[3] for call in stack if call.event[2] == function]
    trends = [
        (text, name[:MAX_TEXT], values)
        for name, values in zip(outline[function].params, zip(*calls, strict=False), strict=False)
        if (text := _trend_of(values))
    ]
    if trends:
        text, name, values = min(trends, key=lambda trend: trend[0] is _GROWS)
        return ending(
            "depth-limit", line, text, limit=limit, name=name, first=values[0], last=values[-1]
        )
    is_varied = len({call.key for call in stack}) == len(stack)
    return ending("depth-limit", line, _DIFFERS if is_varied else _UNKNOWN, limit=limit)


def _trend_of(values: Sequence[int]) -> str | None:
    if len(values) < 3 or any(type(value) is not int for value in values):
        return None
    if all(before > after for before, after in pairwise(values)):
        return _SHRINKS if values[-1] >= 0 else _PASSES_ZERO
    return _GROWS if all(before < after for before, after in pairwise(values)) else None
