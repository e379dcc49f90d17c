"""Counts the calls and the depth of one call to a program's function, and keeps no events."""
# ruff: noqa: PLC0415

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Literal

from solvers.c.errors import CodeError
from solvers.i18n import Message, translatable
from solvers.playground import programs
from solvers.playground.job import Job
from solvers.playground.project import Project
from solvers.tracing import events
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event

MAX_STEPS = 1_000_000
MAX_SECONDS = 5
MAX_LENGTH = 2000
"""Of a list or a string that is made for a call."""

_PARTS = re.compile(
    r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
    r"|\b(shuffled|ascending|letters)\s*[(]\s*n\s*[)]"
    r"|(?<![.\w])n\b(?!\s*=[^=])"
)
_TOO_LONG = translatable("A list or a string for the plot may have up to {limit:,} items.")
_TOO_SLOW = translatable("Stopped at the limit of {limit:,} seconds.")
_TOO_MANY = translatable("Stopped at the limit of {limit:,} steps.")
_WAITS = translatable("The program waits for input.")
_NO_CALL = translatable("The call did not reach any function of the program.")


@dataclass(frozen=True)
class Count:
    status: Literal["done", "cut-off", "failed"]
    calls: int = 0
    depth: int = 0
    reason: Message | None = None
    """Why there are no numbers, unless it is done."""


def call_at(call: str, n: int, language: str) -> str:
    """The call with a number for `n`, and data for `shuffled(n)`, `ascending(n)`, `letters(n)`."""

    def filled(match: re.Match[str]) -> str:
        text, maker = match.groups()
        return text or (_data(maker, n, language) if maker else str(n))

    return _PARTS.sub(filled, " ".join(call.splitlines()).strip().rstrip(";"))


def _data(maker: str, n: int, language: str) -> str:
    if n > MAX_LENGTH:
        raise CodeError(0, _TOO_LONG, limit=MAX_LENGTH)
    if maker == "letters" and language == "cpp":
        return f'"{"a" * n}"'
    if maker == "letters":
        return f'(char[{n + 1}]){{"{"a" * n}"}}' if language == "c" else repr("a" * n)
    numbers = list(range(1, n + 1))
    if maker == "shuffled":
        # Seeded, so that both programs get the same list.
        random.Random(n).shuffle(numbers)  # noqa: S311
    return f"(int[]){{{str(numbers or [0])[1:-1]}}}" if language == "c" else str(numbers)


def prepare(project: Project, call: str, n: int) -> tuple[programs.Runnable, int]:
    """The program that makes the call in place of its own first one, and the line that does."""
    name = programs.main_of(project)
    if project.family == "c":
        from solvers.playground.c_probe import with_probe
    else:
        from solvers.playground.python.probe import with_probe
    made = _made(project, call, n)
    text, line = with_probe(project.code, name, made)
    line += made.count("\n")
    probed = project.with_file(name, text)
    first = dict(probed.listing.files).get(name, 1)
    return programs.read_project(probed), first + line - 1


def _made(project: Project, call: str, n: int) -> str:
    """The call is its last line. C++ first makes variables for references to take."""
    if project.language != "cpp":
        return call_at(call, n, project.language)
    from solvers.cpp.unit import CppUnit
    from solvers.playground.cpp.calls import made_call

    unit = programs.translated(project)
    if not isinstance(unit, CppUnit):
        return call_at(call, n, "c")
    made = made_call(unit, call_at(call, n, "cpp"))
    return f"{{ using namespace std; {' '.join(made.setup)}\n{made.call}; }}"


class _Counter:
    """What the program does before it reaches `line` only sets things up, and is not counted."""

    def __init__(self, line: int) -> None:
        self.calls = self.deepest = self._depth = 0
        self._line, self._has_begun = line, False

    def take(self, batch: list[Event]) -> None:
        for event in batch:
            kind = event[0]
            if not self._has_begun:
                self._has_begun = event[1] == self._line and kind in (events.VISIT, events.RESUME)
                if not self._has_begun:
                    continue
            if kind == events.VISIT:
                self.calls += 1
                self._depth += 1
                self.deepest = max(self.deepest, self._depth)
            elif kind == events.BACKTRACK:
                self._depth -= 1
            elif kind == events.RESUME:
                # The visit that follows goes on with a generator, and is no new call.
                self.calls -= 1


def count(
    program: programs.Runnable,
    line: int,
    environment: Environment,
    max_depth: int,
    clock: Callable[[], float] = monotonic,
) -> Count:
    counter, deadline = _Counter(line), clock() + MAX_SECONDS

    def deliver(batch: list[Event]) -> None:
        counter.take(batch)
        job.is_over = job.is_over or clock() > deadline

    job = Job(deliver, environment, max_steps=MAX_STEPS, max_depth=max_depth)
    program.run(job)
    if job.prompt:
        return Count("failed", reason=Message(_WAITS, {}))
    if job.last_event[0] != events.END:
        return Count("cut-off", reason=Message(_TOO_SLOW, {"limit": MAX_SECONDS}))
    _, _, status, detail = job.last_event
    if status == "step-limit":
        return Count("cut-off", reason=Message(_TOO_MANY, {"limit": MAX_STEPS}))
    if status != "done":
        error = detail.get("error", "")
        reason = getattr(error, "message", None) or Message("{error}", {"error": error})
        return Count("failed", reason=reason)
    if not counter.calls:
        return Count("failed", reason=Message(_NO_CALL, {}))
    return Count("done", counter.calls, counter.deepest)
