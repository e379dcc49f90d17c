"""The maze solvers that a student can write: their grids, and how an outcome is judged."""

from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.maze.presets import PRESETS
from solvers.solver_check import (
    GridCase,
    Outcome,
    SolverCheck,
    marked_cells,
    paths_of,
    random_grids,
    rotations,
    smallest_first,
)
from solvers.tracing.program import Program

_MAZES = ("$", "SE", "S#E", "S.E", "S./.E", "S#/#E", "SE/..", ".S./.##/..E", "S../.#./..E")


def _cases() -> tuple[GridCase, ...]:
    grids = [*rotations(_MAZES), PRESETS[0].grid, *random_grids("...#", "SE")]
    return tuple(GridCase(grid, {}) for grid in smallest_first(grids))


def _judge_all_paths(outcome: Outcome, reference: Program) -> Message | None:
    paths = paths_of(reference)
    return _compare_paths(outcome, paths, wanted=len(paths))


def _judge_first_path(outcome: Outcome, reference: Program) -> Message | None:
    paths = paths_of(reference)
    if difference := _compare_paths(outcome, paths, wanted=min(len(paths), 1)):
        return difference
    if outcome.answers[:1] != [bool(paths)]:
        return Message(translatable("Your first call returns the wrong answer."))
    return None


def _compare_paths(outcome: Outcome, paths: list[list[Cell]], wanted: int) -> Message | None:
    """Any order of directions is as right as the built-in one's."""
    found = [marked_cells(board) for board in outcome.recorded]
    if len(found) != wanted:
        text = translatable("Paths found by yours: {yours}. By the built-in solver: {ours}.")
        return Message(text, {"yours": len(found), "ours": wanted})
    if any(cells not in paths for cells in found):
        text = translatable(
            "At record_path(), the cells marked 1 are not a path from the start to the goal."
        )
        return Message(text)
    if any(found.count(cells) > paths.count(cells) for cells in found):
        return Message(translatable("Yours records one path twice, and misses another."))
    return None


CHECKS = {
    "all-paths": SolverCheck(
        hint=translatable(
            "Find every path from (i, j) to the goal. In maze, 0 is open and 2 is a wall.\n"
            "Mark a cell with 1 while you are on it, and call record_path() at the goal."
        ),
        cases=_cases,
        reference="all-paths",
        judge=_judge_all_paths,
    ),
    "first-path": SolverCheck(
        hint=translatable(
            "Find one path from (i, j) to the goal, and return whether there is one.\n"
            "In maze, 0 is open and 2 is a wall. Mark a cell with 1 while you are on it,\n"
            "and call record_path() at the goal."
        ),
        cases=_cases,
        reference="all-paths",
        judge=_judge_first_path,
        returns_answer=True,
    ),
}
