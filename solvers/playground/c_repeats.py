"""Runs a C program again, unheard, to compare its state at the calls that look alike."""

import re
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from solvers.c.kinds import Kind
from solvers.c.library import Process
from solvers.c.memory import Block
from solvers.playground.job import BATCH_EVENTS
from solvers.playground.open_calls import Call
from solvers.playground.repeats import RepeatSearch
from solvers.tracing.environment import Environment
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run

_VARIABLE = re.compile(r"v\d+_|_std_")
"""How the translation names a global or a static variable, and C++'s `cin` and `cout`."""
_UNOBSERVED = {"Clock", "Heap", "Jam", "Screen"}
"""Parts of the library that move on without changing what a program does next."""
_UNOBSERVED_FIELDS = {"mirror", "shown", "on_reshape", "last_event", "failures"}
"""What C++'s containers and streams keep only for the trace, or for a message."""


def find_repeat(
    stack: list[Call],
    program_in: Callable[[Environment], Program],
    environment: Environment,
    lines: list[str],
) -> tuple[tuple[Call, Call], Sequence[Any]] | None:
    """With the arguments of the repeat. `lines` are those that the run has read."""
    search = RepeatSearch(stack, _parts_of)
    if not search.suspects:
        return None
    unread = deque(lines)
    program = program_in(replace(environment, next_line=lambda: unread.popleft() if unread else ""))
    run = Run(program, search.suspects[-1].step + 1)
    names = run.globals
    process: Process = names["_process"]
    for call in search.suspects:
        # A run works one event ahead, so this leaves it just as the call begins.
        while (steps := call.step - 1 - run.steps) > 0 and run.take(min(steps, BATCH_EVENTS)):
            pass
        if run.finished or (run.next_event or ())[:3] != call.event[:3]:
            break
        variables = [value for name, value in names.items() if _VARIABLE.match(name)]
        state = (names["_passed"], variables, process, process.clock.readings, len(unread))
        if search.compare(call, state):
            break
    passed = names.get("_passed", ())
    run.cancel()
    return search.found and (search.found, passed)


def _parts_of(value: Any) -> Collection[Any]:
    kind = type(value)
    if isinstance(value, Block):
        return [*value, *map(vars(value).get, ("strays", "stream"))]
    if kind in (list, tuple, deque, bytearray):
        return list(value)
    if kind is dict:
        return [part for pair in value.items() for part in pair]
    if kind.__module__.startswith("solvers.c.library") and kind.__name__ not in _UNOBSERVED:
        return [part for part in vars(value).values() if not callable(part)]
    if kind.__module__.startswith("solvers.cpp") and not isinstance(value, Kind):
        if isinstance(value, tuple):
            return value
        fields = getattr(kind, "__slots__", None) or vars(value)
        return [getattr(value, name) for name in fields if name not in _UNOBSERVED_FIELDS]
    return [id(value)]
