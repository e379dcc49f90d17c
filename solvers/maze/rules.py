"""From a maze's grid to the program that solves it."""

import re

from solvers.errors import RefusalError
from solvers.grid import Cell, Grid, find_cells, read_cell
from solvers.i18n import translatable
from solvers.maze.source import listing, read_order
from solvers.puzzle import DEPTH_MARGIN, Options, Warn
from solvers.tracing.program import Board, Program
from solvers.tracing.roles import ITERATIVE

SYMBOLS = "#.SE$"
OPEN, PATH, WALL = 0, 1, 2

_MARKS = {"start": "S", "exit": "E"}
_MISSING = {
    "start": translatable("The maze has no start. Mark one cell with S."),
    "exit": translatable("The maze has no exit. Mark one cell with E."),
}


def prepare(solver: str, grid: Grid, options: Options, _warn: Warn) -> Program:
    given = {end: given_end(grid, end, options[end]) for end in _MARKS if end in options}
    start, goal = (given.get(end) or marked_end(grid, end) for end in _MARKS)
    cells = cells_of(grid)
    code = listing(solver, options)
    return Program(
        code,
        entry=(code.recursive + code.names_at(ITERATIVE))[0],
        arguments=start,
        max_depth=sum(row.count(OPEN) for row in cells) + DEPTH_MARGIN,
        boards=(Board("maze", cells),),
        constants={"rows": len(grid), "cols": len(grid[0]), "goal": goal},
        grid=with_ends(grid, start, goal),
        settings={"order": read_order(options["order"])} if "order" in options else {},
    )


def cells_of(grid: Grid) -> list[list[int]]:
    return [[WALL if symbol == "#" else OPEN for symbol in row] for row in grid]


def with_ends(grid: Grid, start: Cell, goal: Cell) -> Grid:
    rows = [re.sub("[SE$]", ".", row) for row in grid]
    for (i, j), mark in ((start, "S"), (goal, "$" if goal == start else "E")):
        rows[i] = rows[i][:j] + mark + rows[i][j + 1 :]
    return rows


def given_end(grid: Grid, end: str, text: str) -> Cell:
    row, col = read_cell(text, grid, end)
    if grid[row][col] == "#":
        raise RefusalError(
            "bad-cell",
            translatable("{setting} {row},{col} is inside a wall."),
            setting=end,
            row=row,
            col=col,
        )
    return row, col


def marked_end(grid: Grid, end: str) -> Cell:
    cells = find_cells(grid, _MARKS[end] + "$")
    if not cells:
        raise RefusalError("bad-grid", _MISSING[end])
    if len(cells) > 1:
        raise RefusalError(
            "bad-grid",
            translatable("The maze has {symbol} at both {first} and {second}. Keep one."),
            symbol=_MARKS[end],
            first="{},{}".format(*cells[0]),
            second="{},{}".format(*cells[1]),
        )
    return cells[0]
