"""The mine solver that a student can write: its grids, and how an attempt is judged."""

from solvers.exercise import Attempt, Case, Exercise, random_grids, rotations, smallest_first
from solvers.i18n import Message, translatable
from solvers.mines.presets import PRESETS
from solvers.mines.programs.given import HIDDEN, MINE
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import CHARACTER
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run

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


def _cases() -> tuple[Case, ...]:
    classic = f"C{PRESETS[0].grid[1:]}"
    grids = [*rotations(_FIELDS), *_UNROTATED_FIELDS, classic, *random_grids("......*", "C")]
    return tuple(map(_with_click, smallest_first(grids)))


def _with_click(grid: str) -> Case:
    place = max(map(grid.replace("/", "").find, "CX"))
    row, col = divmod(place, len(grid.partition("/")[0]))
    return Case(grid.replace("C", ".").replace("X", "*"), {"click": f"{row},{col}"})


def _judge(attempt: Attempt, reference: Program) -> Message | None:
    """Names the first cell that differs, in reading order."""
    cursor = TraceCursor(reference.header(), Run(reference).batches())
    cursor.go_to_end()
    right = cursor.boards[0]
    if list(map(len, attempt.board)) != list(map(len, right)):
        text = translatable("shown must be {rows} by {cols}, as the grid is.")
        return Message(text, {"rows": len(right), "cols": len(right[0])})
    for row, rows in enumerate(zip(attempt.board, right, strict=True)):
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


EXERCISES = {
    "reveal": Exercise(
        hint=translatable(
            "Open the cell (i, j): put MINE into shown, or else the number of mines around it.\n"
            "If that number is 0, open its neighbours too. In mines, 1 is a mine."
        ),
        cases=_cases,
        reference="reveal",
        judge=_judge,
    )
}
