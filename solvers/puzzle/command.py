"""A puzzle's part in `recursion-lab solve`: its flags, and how its result is printed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from solvers.i18n import Message
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.program import Program

Boards = list[list[list[int]]]
Output = Message | list[str]
"""A sentence, or the lines of a picture."""


@dataclass(frozen=True)
class Flag:
    name: str
    """That of the option which it sets."""
    metavar: str
    help: str


@dataclass(frozen=True)
class GridFlag(Flag):
    """It says how to read a file, so `convert` has it too."""

    misuse: str
    """What to say when `{flag}` is given for another puzzle."""


@dataclass(frozen=True)
class Solutions:
    """How `--json` lists solutions, each as it is found."""

    field: str
    value: Callable[[TraceCursor], object]


@dataclass(frozen=True)
class Result:
    outputs: Callable[[Program, TraceCursor], Iterator[Output]]
    """Takes the cursor to the end of the run, and yields what to print on the way."""
    solutions: Solutions | None = None
    final_fields: Callable[[TraceCursor], dict[str, object]] = lambda _: {}
    """What `--json` adds once the run has ended."""


def final_board(draw: Callable[[Boards], list[str]]) -> Result:
    """For a puzzle whose result is a board, which `draw` spells with a character for each cell."""

    def outputs(_program: Program, cursor: TraceCursor) -> Iterator[Output]:
        cursor.go_to_end()
        yield [" ".join(row) for row in draw(cursor.boards)]

    return Result(outputs, final_fields=lambda cursor: {"board": draw(cursor.boards)})
