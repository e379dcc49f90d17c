"""A task is a set of bounds on what a run does. It is checked by running the student's grid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from solvers.errors import RefusalError, bad_number, one_of
from solvers.i18n import Message, translatable
from solvers.puzzle import Puzzle
from solvers.puzzle.measures import Measure
from solvers.questions.question import Localize
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event
from solvers.tracing.program import Program

MAX_TASK_STEPS = 1_000_000
MAX_BOUND = 10**6


@dataclass(frozen=True)
class Bound:
    measure: Measure
    least: int
    most: int | None

    def holds(self, number: int) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)

    def report(self, number: int) -> Message:
        text = translatable("{measure}: {number} (wanted: {wanted}).")
        measure = Message(self.measure.title)
        return Message(text, {"measure": measure, "number": number, "wanted": self.wanted()})

    def wanted(self) -> Message:
        if self.most is None:
            text = translatable("at least {least}")
        elif self.least == self.most:
            text = translatable("exactly {least}")
        elif self.least:
            text = translatable("{least} to {most}")
        else:
            text = translatable("at most {most}")
        return Message(text, {"least": self.least, "most": self.most})


Task = tuple[Bound, ...]


@dataclass(frozen=True)
class Verdict:
    passed: bool
    numbers: dict[Measure, int]
    error: Message | None
    """Why the numbers do not count."""

    def describe(self, task: Task, localize: Localize) -> dict[str, object]:
        missed = [bound for bound in task if not bound.holds(self.numbers[bound.measure])]
        reports = [bound.report(self.numbers[bound.measure]) for bound in missed or task]
        parts = [self.error] if self.error else reports
        return {"passed": self.passed, "text": " ".join(map(localize, parts))}


def read_task(value: object, puzzle: Puzzle) -> Task:
    """From `{"calls": 3}` or `{"depth": {"min": 20}}`."""
    known = {measure.name: measure for measure in puzzle.measures}
    bounds = value if isinstance(value, Mapping) and value else {str(value): None}
    return tuple(_read_bound(known[one_of("task", name, known)], bounds[name]) for name in bounds)


def check(task: Task, puzzle: Puzzle, program: Program, batches: Iterable[list[Event]]) -> Verdict:
    """The batches are of the program's run, stopped at `MAX_TASK_STEPS`."""
    cursor = TraceCursor.as_seen(program, batches)
    cursor.go_to_end()
    numbers = {bound.measure: bound.measure.count(cursor) for bound in task}
    if broken_rule := puzzle.task_rule(program):
        return Verdict(False, numbers, broken_rule)
    holds = all(bound.holds(numbers[bound.measure]) for bound in task)
    # The numbers only grow, so a lower bound that is met stays met.
    is_settled = cursor.status == "step-limit" and all(bound.most is None for bound in task)
    if cursor.status == "done" or (holds and is_settled):
        return Verdict(holds, numbers, None)
    error = translatable("The run does not end within {limit:,} steps. Try a tighter grid.")
    if cursor.status != "step-limit":
        error = translatable("The run stops with an overflow or an error.")
    return Verdict(False, numbers, Message(error, {"limit": MAX_TASK_STEPS}))


def _read_bound(measure: Measure, wanted: object) -> Bound:
    limits: Mapping[str, Any] = (
        wanted if isinstance(wanted, Mapping) else {"min": wanted, "max": wanted}
    )
    for name, limit in (limits or {"min": None}).items():
        one_of(measure.name, name, ("min", "max"))
        if type(limit) is not int or not 0 <= limit <= MAX_BOUND:
            raise bad_number(measure.name, limit, 0, MAX_BOUND)
    bound = Bound(measure, limits.get("min", 0), limits.get("max"))
    if not bound.holds(bound.least):
        raise RefusalError(
            "bad-task", translatable("The min of {setting} is above its max."), setting=measure.name
        )
    return bound
