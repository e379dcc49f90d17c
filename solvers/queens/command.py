"""The queens' solutions, as the command prints them."""

from collections.abc import Iterator

from solvers.i18n import Message, translatable
from solvers.puzzle.command import Output, Result, Solutions
from solvers.queens.rules import draw_board
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.program import Program


def _columns(cursor: TraceCursor) -> list[int]:
    """From the open calls, since a bug may leave other queens on the board."""
    return [frame.last_written_cell[1] for frame in cursor.stack if frame.last_written_cell]


def _outputs(_program: Program, cursor: TraceCursor) -> Iterator[Output]:
    while cursor.go_to_solution():
        yield Message(translatable("Solution {number}:"), {"number": cursor.solutions})
        yield [" ".join(row) for row in draw_board(cursor.boards[0])]
    yield Message(translatable("Solutions found: {count}."), {"count": cursor.solutions})


RESULT = Result(_outputs, Solutions("solutions", _columns))
