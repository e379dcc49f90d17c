"""The maze solvers that a student can write: their grids, and how an attempt is judged."""

from solvers.exercise import Attempt, Case, Exercise, random_grids, rotations, smallest_first
from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.maze.presets import PRESETS
from solvers.maze.rules import PATH
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run

_MAZES = ("$", "SE", "S#E", "S.E", "S./.E", "S#/#E", "SE/..", ".S./.##/..E", "S../.#./..E")


def _cases() -> tuple[Case, ...]:
    grids = [*rotations(_MAZES), PRESETS[0].grid, *random_grids("...#", "SE")]
    return tuple(Case(grid, {}) for grid in smallest_first(grids))


def _judge_all_paths(attempt: Attempt, reference: Program) -> Message | None:
    paths = _paths_of(reference)
    return _compare_paths(attempt, paths, wanted=len(paths))


def _judge_first_path(attempt: Attempt, reference: Program) -> Message | None:
    paths = _paths_of(reference)
    if difference := _compare_paths(attempt, paths, wanted=min(len(paths), 1)):
        return difference
    if attempt.answers[:1] != [bool(paths)]:
        return Message(translatable("Your first call returns the wrong answer."))
    return None


def _paths_of(program: Program) -> list[list[Cell]]:
    cursor = TraceCursor(program.header(), Run(program).batches())
    return [sorted(cursor.path) for _ in iter(cursor.go_to_solution, False)]


def _compare_paths(attempt: Attempt, paths: list[list[Cell]], wanted: int) -> Message | None:
    """Any order of directions is as right as the built-in one's."""
    found = [_marked_cells(board) for board in attempt.recorded]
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


def _marked_cells(board: list[list[int]]) -> list[Cell]:
    return [(i, j) for i, row in enumerate(board) for j, cell in enumerate(row) if cell == PATH]


EXERCISES = {
    "all-paths": Exercise(
        hint=translatable(
            "Find every path from (i, j) to the goal. In maze, 0 is open and 2 is a wall.\n"
            "Mark a cell with 1 while you are on it, and call record_path() at the goal."
        ),
        cases=_cases,
        reference="all-paths",
        judge=_judge_all_paths,
    ),
    "first-path": Exercise(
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
