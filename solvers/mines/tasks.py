"""What a task on a minefield can count, and which boards do not count."""

from solvers.i18n import Message, translatable
from solvers.puzzle.measures import CALLS, DEPTH, Measure
from solvers.tracing.program import Program

OPENED = Measure("opened", translatable("Cells opened"), lambda cursor: cursor.writes)

MEASURES = (DEPTH, CALLS, OPENED)


def lost_at_once(program: Program) -> Message | None:
    match program.arguments:
        case (int(row), int(col)) if program.grid[row][col] == "*":
            text = translatable("The click lands on a mine, which loses the game. Clear {cell}.")
            return Message(text, {"cell": str(program.arguments)})
    return None
