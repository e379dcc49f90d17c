"""The solvers of Check my solver, as exercises. The built-in solver gives the expected results."""

from solvers import catalogue
from solvers.exercises.exercise import Exercise
from solvers.exercises.grid_trials import board_text, case_of, input_of, paths_text
from solvers.exercises.harness import Harness
from solvers.i18n import translatable
from solvers.playground.checking import CHECKS, empty_function
from solvers.solver_check import final_board, paths_of

_LANGUAGES = ("python", "c")


class _SolverExercise(Exercise):
    def expected(self, call: str) -> list[str]:
        check, case = CHECKS[self.name], case_of(call)
        reference = catalogue.prepare(check.reference, *case)
        if not reference.listing.solution:
            return [board_text(final_board(reference))]
        paths = paths_of(reference)
        if not check.returns_answer:
            return [paths_text(case.grid, paths, None)]
        right = (paths_text(case.grid, [path], answer=True) for path in paths)
        return list(dict.fromkeys(right)) or [paths_text(case.grid, [], answer=False)]


def _exercise(name: str, title: str, statement: str, *hints: str) -> Exercise:
    check = CHECKS[name]
    reference = catalogue.prepare(name, *check.cases()[0])
    harness: Harness = {"function": str(reference.entry), "result": "grid", "solver": name}
    if reference.listing.solution:
        harness["backtracks"] = True
    if check.returns_answer:
        harness["returns"] = "bool"
    return _SolverExercise(
        name=name,
        title=title,
        statement=statement,
        hints=hints,
        kind="write",
        skeletons={each: f"{empty_function(name, each, '')}\n" for each in _LANGUAGES},
        model_answers={
            each: catalogue.listing_of(name, {"language": each}).source for each in _LANGUAGES
        },
        harness=harness,
        inputs=tuple(map(input_of, check.cases())),
    )


_STOP_HINT = translatable(
    "Stop at once if the cell is off the maze, is a wall or is already marked."
)

SOLVER_EXERCISES = {
    each.name: each
    for each in (
        _exercise(
            "first-path",
            translatable("One path through a maze"),
            translatable(
                "Write `visit(i, j)`, which looks for a path from the cell `(i, j)` to the goal, "
                "and returns whether there is one. `maze` has `rows` rows and `cols` columns: 0 is "
                "open and 2 is a wall. The goal is `goal`, or in C `goal_i` and `goal_j`. Mark a "
                "cell with 1 while it is on your path, and call `record_path()` at the goal. "
                "A result shows the path with `o`."
            ),
            _STOP_HINT,
            translatable(
                "As soon as one neighbour leads to the goal, return that, and try no more."
            ),
            translatable("If no neighbour does, the cell is not on the path. Take its mark off."),
        ),
        _exercise(
            "all-paths",
            translatable("Every path through a maze"),
            translatable(
                "Write `visit(i, j)`, which finds every path from the cell `(i, j)` to the goal. "
                "`maze` has `rows` rows and `cols` columns: 0 is open and 2 is a wall. The goal is "
                "`goal`, or in C `goal_i` and `goal_j`. Mark a cell with 1 while it is on your "
                "path, and call `record_path()` at the goal. A result shows each path with `o`."
            ),
            _STOP_HINT,
            translatable("Mark the cell, and unless it is the goal, visit its four neighbours."),
            translatable("Another path may need this cell. Take its mark off before you return."),
        ),
        _exercise(
            "reveal",
            translatable("Open a minefield"),
            translatable(
                "Write `reveal(i, j)`, which opens the cell `(i, j)` of a field of `rows` rows and "
                "`cols` columns. In `mines`, 1 is a mine. Each cell of `shown` starts as `HIDDEN`, "
                "which is -1. Put `MINE` there, which is 9, or else the number of mines around the "
                "cell. If that number is 0, open its eight neighbours too."
            ),
            translatable("Stop at once if the cell is off the field, or is no longer hidden."),
            translatable(
                "Write to `shown` before you open the neighbours, or they will come back."
            ),
        ),
    )
}
