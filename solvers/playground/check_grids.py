"""The grids that Check my solver tries. tests/playground/test_check_mutants.py proves them."""

import random
from functools import cache
from typing import NamedTuple

from solvers import catalogue

# Each is tried in all four rotations, since a mistake is often in one direction alone.
_MAZES = ("$", "SE", "S#E", "S.E", "S./.E", "S#/#E", "SE/..", ".S./.##/..E", "S../.#./..E")
# `C` is the click, and `X` a click on a mine.
_FIELDS = ("C", "X", "C.", "C*", "X.", "C..", "C.*", "C./.*", "C.*/.../*.*", "C.*./..*./..*.")
_UNROTATED_FIELDS = (
    "***/*C*/***",
    ".../.X./...",
    ".../.C./...",
    # The click is the only 0, so no other call makes up for a missing one.
    ".*.*./*...*/..C../*...*/.*.*.",
)
_RANDOM_SIZES = ((2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4), (3, 5), (5, 3))


class Case(NamedTuple):
    grid: str
    options: dict[str, str]


@cache
def cases_for(solver: str) -> tuple[Case, ...]:
    """From the smallest up."""
    puzzle = catalogue.puzzle_of(solver)
    is_maze = puzzle.draw_path is not None
    grids = [each for grid in (_MAZES if is_maze else _FIELDS) for each in _rotations(grid)]
    classic = puzzle.presets[0].grid
    grids += [classic] if is_maze else [*_UNROTATED_FIELDS, f"C{classic[1:]}"]
    generator = random.Random(7)  # noqa: S311
    grids += [_random_grid(generator, *size, is_maze) for size in _RANDOM_SIZES]
    ordered = sorted(dict.fromkeys(grids), key=lambda grid: len(grid.replace("/", "")))
    return tuple(Case(grid, {}) if is_maze else _with_click(grid) for grid in ordered)


def _rotations(grid: str) -> list[str]:
    found = [grid]
    for _ in range(3):
        columns = zip(*reversed(found[-1].split("/")), strict=True)
        found.append("/".join(map("".join, columns)))
    return found


def _random_grid(generator: random.Random, rows: int, cols: int, is_maze: bool) -> str:
    cells = generator.choices("...#" if is_maze else "......*", k=rows * cols)
    marks = "SE" if is_maze else "C"
    for place, mark in zip(generator.sample(range(rows * cols), len(marks)), marks, strict=True):
        cells[place] = mark
    return "/".join("".join(cells[row * cols : (row + 1) * cols]) for row in range(rows))


def _with_click(grid: str) -> Case:
    place = max(map(grid.replace("/", "").find, "CX"))
    row, col = divmod(place, len(grid.partition("/")[0]))
    return Case(grid.replace("C", ".").replace("X", "*"), {"click": f"{row},{col}"})
