"""Names what went wrong in a run, in case its result is wrong. It reads the trace alone."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from solvers.exercises.harness import PRINTED, Harness
from solvers.exercises.history import ELLIPSIS, Call, History, clipped
from solvers.exercises.undoing import Marks, first_leftover
from solvers.i18n import Message, translatable
from solvers.tracing import events

Diagnosis = Literal[
    "no-base-case",
    "no-progress",
    "result-dropped",
    "not-undone",
    "not-recursive",
    "wrong-answer",
    "error",
]

_NO_PROGRESS = translatable(
    "{call} leads to {call} again, with the same arguments. "
    "Each call must come closer to a base case."
)
_NO_BASE_CASE = translatable(
    "The stack overflows before any base case stops these calls: {calls} → …"
)
_RETURNS_NOTHING = translatable(
    "{callee} returns {value} to {caller}, but {caller} then returns nothing. Is a return missing?"
)
_UNUSED = translatable("{callee} returns {value}, but {caller} does nothing with that result.")
_WRONG = translatable("The result is not the expected one. Step through the run to see why.")
_NO_RESULT = translatable("{call} returns nothing. Is a return missing?")
_ONLY_PRINTS = translatable("{call} prints, but returns nothing. Printing is not returning.")
_ONLY_RETURNS = translatable(
    "{call} returns {value}, but prints nothing. This exercise asks you to print."
)
_ENDED = translatable("The program ended before {name} returned.")
_SHOWN_CALLS = 5


@dataclass(frozen=True)
class Finding:
    diagnosis: Diagnosis
    reason: Message
    step: int
    line: int


def diagnose(
    history: History, first: Call | None, harness: Harness, is_finished: bool, marks: Marks | None
) -> Finding:
    """`first` is the call that the input makes, unless the run never came to it."""
    _, line, status, detail = history.trace[-1]
    if status == "depth-limit" and (found := _overflow(history)):
        return found
    wants_value = harness["result"] not in (*PRINTED, "argument", "grid") or "returns" in harness
    may_drop = wants_value and status in ("done", "error")
    if first and may_drop and (found := _dropped(history, first, status == "error")):
        return found
    if not is_finished:
        error = detail.get("error")
        reason = error.message if error else Message(_ENDED, {"name": harness["function"]})
        return Finding("error", reason, len(history.trace), line)
    if harness.get("backtracks") and (leftover := first_leftover(history, marks)):
        call, reason = leftover
        return Finding("not-undone", reason, call.end, call.end_line)
    step, line = (first.end, first.end_line) if first else (len(history.trace), 0)
    return Finding("wrong-answer", _why_wrong(history, first, harness), step, line)


def _why_wrong(history: History, first: Call | None, harness: Harness) -> Message:
    """Tells printing from returning, where the answer has done only the one that is not wanted."""
    if not first or not first.has_returned or harness["result"] in ("argument", "grid"):
        return Message(_WRONG)
    has_printed = any(event[0] == events.OUTPUT for event in history.trace[first.step : first.end])
    if harness["result"] in PRINTED:
        if first.result is not None and not has_printed:
            value = clipped(first.result_text)
            return Message(_ONLY_RETURNS, {"call": first.title, "value": value})
    # None is also the empty list or tree of nodes.
    elif first.result is None and harness.get("returns") != "nodes":
        return Message(_ONLY_PRINTS if has_printed else _NO_RESULT, {"call": first.title})
    return Message(_WRONG)


def _overflow(history: History) -> Finding | None:
    """None if the overflow was not of the program's own calls."""
    stack = history.stack or _deepest_stack(history)
    nested = [call for call in stack if call.is_nested]
    if len(nested) < _SHOWN_CALLS:
        return None
    # The function that first recursed may be a decorator's wrapper, whose arguments say nothing.
    last = max(nested[-_SHOWN_CALLS:], key=lambda call: len(call.arguments))
    calls = [call for call in stack if call.function == last.function]
    repeat = None
    for inner, outer in pairwise(reversed(calls)):
        if inner.arguments != outer.arguments or any(ELLIPSIS in each for each in inner.arguments):
            break
        repeat = inner
    if repeat and repeat is not calls[-1]:
        reason = Message(_NO_PROGRESS, {"call": repeat.title})
        return Finding("no-progress", reason, repeat.step, repeat.line)
    shown = calls[:_SHOWN_CALLS]
    reason = Message(_NO_BASE_CASE, {"calls": " → ".join(call.title for call in shown)})
    return Finding("no-base-case", reason, shown[-1].step, shown[-1].line)


def _deepest_stack(history: History) -> list[Call]:
    """Python's own RecursionError may have unwound it."""
    stack: list[Call] = []
    call = history.calls[-1] if history.calls else None
    while call:
        stack.append(call)
        call = call.caller
    return stack[::-1]


def _dropped(history: History, first: Call, has_failed: bool) -> Finding | None:
    """The earliest result that was lost on its way to `first`."""
    found = []
    for callee in history.calls:
        caller, has_result = callee.caller, callee.has_returned and callee.result is not None
        if not (has_result and callee.step > first.step and caller and caller.has_returned):
            continue
        if callee.function in history.recursing:
            found.append(
                _returns_nothing(callee, caller, first, has_failed) or _unused(callee, caller)
            )
        elif caller is first and caller.last_line_step < callee.step and len(caller.callees) == 1:
            # A function that only starts its helper, on an input that needs no recursion.
            found.append(_returns_nothing(callee, caller, first, has_failed))
    return min(filter(None, found), key=lambda each: each.step, default=None)


def _returns_nothing(callee: Call, caller: Call, first: Call, has_failed: bool) -> Finding | None:
    if caller.result is not None or not _is_missed(caller, first, has_failed):
        return None
    # As in `if search(left): return True`, where the result is used and a last line is missing.
    is_last_act = caller.last_line_step < callee.step
    if callee.is_tested or (type(callee.result) is bool and not is_last_act):
        return None
    reason = Message(_RETURNS_NOTHING, _facts(callee, caller))
    return Finding("result-dropped", reason, caller.end, caller.end_line)


def _is_missed(call: Call, first: Call, has_failed: bool) -> bool:
    """Whether its lack of a result was passed up to `first`, or the run failed for it."""
    while call is not first and call.caller and call.caller.has_returned:
        if call.caller.result is not None:
            return False
        call = call.caller
    if call is first:
        return True
    is_last = call.caller is not None and not call.is_statement and call in call.caller.callees[-2:]
    return has_failed and is_last


def _unused(callee: Call, caller: Call) -> Finding | None:
    """A call that changes something may be made for that alone, unless it reports a success."""
    is_same_object = isinstance(callee.result, dict) and callee.result == caller.result
    if is_same_object or not callee.is_statement:
        return None
    is_lost_success = callee.result in (True, 1) and caller.result in (False, None)
    if callee.has_effects and not is_lost_success:
        return None
    reason = Message(_UNUSED, _facts(callee, caller))
    return Finding("result-dropped", reason, callee.end, callee.line)


def _facts(callee: Call, caller: Call) -> dict[str, object]:
    return {"callee": callee.title, "caller": caller.title, "value": clipped(callee.result_text)}
