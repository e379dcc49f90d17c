"""The mine solver that a student can write: its grids, and how an outcome is judged."""

from solvers.i18n import Message, translatable
from solvers.mines.presets import PRESETS
from solvers.mines.programs.given import HIDDEN, MINE
from solvers.solver_check import (
    GridCase,
    Outcome,
    SolverCheck,
    final_board,
    random_grids,
    rotations,
    smallest_first,
)
from solvers.tracing.events import CHARACTER
from solvers.tracing.program import Program

# `C` is the click, and `X` a click on a mine.
_FIELDS = ("C", "X", "C.", "C*", "X.", "C..", "C.*", "C./.*", "C.*/.../*.*", "C.*./..*./..*.")
_UNROTATED_FIELDS = (
    "***/*C*/***",
    ".../.X./...",
    ".../.C./...",
    # The click is the only 0, so no other call makes up for a missing one.
    ".*.*./*...*/..C../*...*/.*.*.",
)
_VALUE_NAMES = {HIDDEN: translatable("still hidden"), MINE: translatable("an opened mine")}


def _cases() -> tuple[GridCase, ...]:
    classic = f"C{PRESETS[0].grid[1:]}"
    grids = [*rotations(_FIELDS), *_UNROTATED_FIELDS, classic, *random_grids("......*", "C")]
    return tuple(map(_with_click, smallest_first(grids)))


def _with_click(grid: str) -> GridCase:
    place = max(map(grid.replace("/", "").find, "CX"))
    row, col = divmod(place, len(grid.partition("/")[0]))
    return GridCase(grid.replace("C", ".").replace("X", "*"), {"click": f"{row},{col}"})


def _judge(outcome: Outcome, reference: Program) -> Message | None:
    """Names the first cell that differs, in reading order."""
    right = final_board(reference)
    if list(map(len, outcome.board)) != list(map(len, right)):
        text = translatable("shown must be {rows} by {cols}, as the grid is.")
        return Message(text, {"rows": len(right), "cols": len(right[0])})
    for row, rows in enumerate(zip(outcome.board, right, strict=True)):
        for col, (yours, ours) in enumerate(zip(*rows, strict=True)):
            if yours != ours:
                text = translatable(
                    "Cell ({row}, {col}) is {yours} in yours, but {ours} in the built-in solver."
                )
                facts = {"row": row, "col": col, "yours": _named(yours), "ours": _named(ours)}
                return Message(text, facts)
    return None


def _named(value: int) -> Message | int:
    """A program may put anything into its board. All but small integers are characters."""
    if value >= CHARACTER:
        return Message(translatable("something other than a count"))
    return Message(_VALUE_NAMES[value]) if value in _VALUE_NAMES else value


CHECKS = {
    "reveal": SolverCheck(
        hint=translatable(
            "Open the cell (i, j): put MINE into shown, or else the number of mines around it.\n"
            "If that number is 0, open its neighbours too. In mines, 1 is a mine."
        ),
        cases=_cases,
        reference="reveal",
        judge=_judge,
    )
}
