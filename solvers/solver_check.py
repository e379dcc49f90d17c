"""A solver that a student can write and have checked, and help with making its grids."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.grid import Cell
from solvers.i18n import Message
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run

MARK = 1
"""What a student's solver puts on the cells of the path that it records."""
_RANDOM_SIZES = ((2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4), (3, 5), (5, 3))


class GridCase(NamedTuple):
    grid: str
    options: dict[str, str]


@dataclass
class Outcome:
    """What a student's solver did on one grid."""

    board: list[list[int]]
    """The puzzle's first board at the end. Empty if the program had none of that name."""
    recorded: list[list[list[int]]] = field(default_factory=list)
    """That board at each call that records a solution."""
    answers: list[bool] = field(default_factory=list)
    """What each first call returned."""


@dataclass(frozen=True)
class SolverCheck:
    hint: str
    """Goes into the skeleton's one function, as a comment."""
    cases: Callable[[], tuple[GridCase, ...]]
    """From the smallest up. tests/playground/test_check_mutants.py proves them enough."""
    reference: str
    """The built-in solver whose run an outcome is judged by."""
    judge: Callable[[Outcome, Program], Message | None]
    """How an outcome differs from the reference's run, if it does."""
    returns_answer: bool = False


def paths_of(program: Program) -> list[list[Cell]]:
    cursor = TraceCursor(program.header(), Run(program).batches())
    return [sorted(cursor.path) for _ in iter(cursor.go_to_solution, False)]


def final_board(program: Program) -> list[list[int]]:
    cursor = TraceCursor(program.header(), Run(program).batches())
    cursor.go_to_end()
    return cursor.boards[0]


def marked_cells(board: list[list[int]]) -> list[Cell]:
    return [(i, j) for i, row in enumerate(board) for j, cell in enumerate(row) if cell == MARK]


def rotations(grids: Iterable[str]) -> Iterator[str]:
    """Each grid all four ways round, since a mistake is often in one direction alone."""
    for grid in grids:
        turned = grid
        for _ in range(4):
            yield turned
            turned = "/".join(map("".join, zip(*reversed(turned.split("/")), strict=True)))


def random_grids(symbols: str, marks: str) -> Iterator[str]:
    """Small grids of `symbols`, with each of `marks` once. They are the same at every call."""
    generator = random.Random(7)  # noqa: S311
    for rows, cols in _RANDOM_SIZES:
        cells = generator.choices(symbols, k=rows * cols)
        places = generator.sample(range(rows * cols), len(marks))
        for place, mark in zip(places, marks, strict=True):
            cells[place] = mark
        yield "/".join("".join(cells[row * cols : (row + 1) * cols]) for row in range(rows))


def smallest_first(grids: Iterable[str]) -> list[str]:
    """Without repeats."""
    return sorted(dict.fromkeys(grids), key=lambda grid: len(grid.replace("/", "")))
