"""What a task can count in a run."""

from collections.abc import Callable
from dataclasses import dataclass

from solvers.i18n import translatable
from solvers.tracing.cursor import TraceCursor


@dataclass(frozen=True)
class Measure:
    name: str
    """As a lesson file spells it."""
    title: str
    count: Callable[[TraceCursor], int]
    """It must never fall as the run goes on, so that a run cut short can meet a lower bound."""


DEPTH = Measure("depth", translatable("Greatest depth"), lambda cursor: cursor.max_depth)
CALLS = Measure("calls", translatable("Calls"), lambda cursor: cursor.calls)
