"""The maze's flags, and its paths as the command prints them."""

from collections.abc import Iterator
from itertools import pairwise

from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.maze.rules import WALL
from solvers.puzzle.command import Flag, GridFlag, Output, Result, Solutions
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.program import Program

_ARROWS = {(0, 1): "→", (1, 0): "↓", (0, -1): "←", (-1, 0): "↑"}
_MISUSE = translatable("{flag} is for mazes only.")

RUN_FLAGS = (Flag("order", "RDLU", translatable("mazes: the order of directions")),)
GRID_FLAGS = (
    GridFlag("start", "R,C", translatable("mazes: the start, in place of S"), _MISUSE),
    GridFlag("exit", "R,C", translatable("mazes: the exit, in place of E"), _MISUSE),
)


def draw_path(program: Program, path: list[Cell]) -> list[str]:
    """Two characters a cell, which is about square in a terminal."""
    picture = [["██" if cell == WALL else "  " for cell in row] for row in program.boards[0].cells]
    for (i, j), (next_i, next_j) in pairwise(path):
        picture[i][j] = _ARROWS[next_i - i, next_j - j] + " "
    for (i, j), mark in ((path[0], "S "), (path[-1], "E " if len(path) > 1 else "$ ")):
        picture[i][j] = mark
    return ["".join(row).rstrip() for row in picture]


def _outputs(program: Program, cursor: TraceCursor) -> Iterator[Output]:
    while cursor.go_to_solution():
        path, heading = cursor.path, translatable("Path {number}, length {length}:")
        yield Message(heading, {"number": cursor.solutions, "length": len(path)})
        yield draw_path(program, path)
    if cursor.solutions:
        yield Message(translatable("Paths found: {paths}."), {"paths": cursor.solutions})
    elif cursor.status == "done":
        yield Message(translatable("There is no path from the start to the exit."))
    if cursor.solutions and cursor.status == "done" and cursor.result is False:
        yield Message(translatable("Yet the first call returned False: no path."))


RESULT = Result(_outputs, Solutions("paths", lambda cursor: cursor.path))
