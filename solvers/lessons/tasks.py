"""A task is a set of bounds on what a run does. It is checked by running the student's grid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from solvers.errors import RefusalError, bad_number, one_of
from solvers.i18n import Message, translatable
from solvers.questions.question import Localize
from solvers.tracing import events
from solvers.tracing.events import Event
from solvers.tracing.outcome import Outcome
from solvers.tracing.program import Program

MAX_TASK_STEPS = 1_000_000
MAX_BOUND = 10**6

MEASURES = {
    "paths": translatable("Paths found"),
    "depth": translatable("Greatest depth"),
    "calls": translatable("Calls"),
    "opened": translatable("Cells opened"),
}


@dataclass(frozen=True)
class Bound:
    measure: str
    least: int
    most: int | None

    def holds(self, number: int) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)

    def report(self, number: int) -> Message:
        text = translatable("{measure}: {number} (wanted: {wanted}).")
        measure = Message(MEASURES[self.measure])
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
    numbers: dict[str, int]
    error: Message | None
    """Why the numbers do not count."""

    def describe(self, task: Task, localize: Localize) -> dict[str, object]:
        missed = [bound for bound in task if not bound.holds(self.numbers[bound.measure])]
        reports = [bound.report(self.numbers[bound.measure]) for bound in missed or task]
        parts = [self.error] if self.error else reports
        return {"passed": self.passed, "text": " ".join(map(localize, parts))}


def read_task(value: object, program: Program) -> Task:
    """From `{"paths": 3}` or `{"depth": {"min": 20}}`."""
    known = [
        name for name in MEASURES if name != ("opened" if program.listing.solution else "paths")
    ]
    bounds = value if isinstance(value, Mapping) and value else {str(value): None}
    return tuple(_read_bound(one_of("task", name, known), bounds[name]) for name in bounds)


def check(task: Task, program: Program, batches: Iterable[list[Event]]) -> Verdict:
    """The batches are of the program's run, stopped at `MAX_TASK_STEPS`."""
    outcome, opened = Outcome(program), 0

    def counted() -> Iterable[list[Event]]:
        nonlocal opened
        for batch in batches:
            opened += sum(event[0] == events.REVEAL for event in batch)
            yield batch

    for _ in outcome.follow(counted()):
        pass
    numbers = {
        "paths": outcome.solutions,
        "depth": outcome.max_depth,
        "calls": outcome.calls,
        "opened": opened,
    }
    if _clicks_a_mine(program):
        mine = translatable("The click lands on a mine, which loses the game. Clear {cell}.")
        return Verdict(False, numbers, Message(mine, {"cell": str(program.arguments)}))
    holds = all(bound.holds(numbers[bound.measure]) for bound in task)
    # The numbers only grow, so a lower bound that is met stays met.
    is_settled = outcome.status == "step-limit" and all(bound.most is None for bound in task)
    if outcome.status == "done" or (holds and is_settled):
        return Verdict(holds, numbers, None)
    error = translatable("The run does not end within {limit:,} steps. Try a tighter grid.")
    if outcome.status != "step-limit":
        error = translatable("The run stops with an overflow or an error.")
    return Verdict(False, numbers, Message(error, {"limit": MAX_TASK_STEPS}))


def _clicks_a_mine(program: Program) -> bool:
    match program.arguments:
        case (int(row), int(col)) if "click" in program.settings:
            return program.grid[row][col] == "*"
    return False


def _read_bound(measure: str, wanted: object) -> Bound:
    limits: Mapping[str, Any] = (
        wanted if isinstance(wanted, Mapping) else {"min": wanted, "max": wanted}
    )
    for name, limit in (limits or {"min": None}).items():
        one_of(measure, name, ("min", "max"))
        if type(limit) is not int or not 0 <= limit <= MAX_BOUND:
            raise bad_number(measure, limit, 0, MAX_BOUND)
    bound = Bound(measure, limits.get("min", 0), limits.get("max"))
    if not bound.holds(bound.least):
        raise RefusalError(
            "bad-task", translatable("The min of {setting} is above its max."), setting=measure
        )
    return bound
