"""The question of where the next queen goes. Each wrong choice is where a belief would put it."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.queens import misconceptions as beliefs
from solvers.queens.rules import BLOCKED, FREE, QUEEN
from solvers.questions import misconceptions as general
from solvers.questions.answers import NONE
from solvers.questions.misconceptions import Misconception
from solvers.questions.question import Choice, Kind, Question, cell_choice
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor

_Board = list[list[int]]
_Attacks = Callable[[_Board, Cell, Cell], bool]
"""Whether a queen on the first square attacks the second, which is in a later row."""


def _attacks(_board: _Board, queen: Cell, square: Cell) -> bool:
    return abs(square[1] - queen[1]) in (0, square[0] - queen[0])


def _attacks_straight(_board: _Board, queen: Cell, square: Cell) -> bool:
    return queen[1] == square[1]


def _attacks_next_row(board: _Board, queen: Cell, square: Cell) -> bool:
    return square[0] == queen[0] + 1 and _attacks(board, queen, square)


def _attacks_up_to_a_block(board: _Board, queen: Cell, square: Cell) -> bool:
    rows = square[0] - queen[0]
    sideways = (square[1] - queen[1]) // rows
    between = (board[queen[0] + d][queen[1] + d * sideways] for d in range(1, rows))
    return _attacks(board, queen, square) and BLOCKED not in between


_WRONG_ATTACKS = (
    (_attacks_up_to_a_block, beliefs.BLOCKS_SHIELD),
    (_attacks_straight, beliefs.NO_DIAGONALS),
    (_attacks_next_row, beliefs.LAST_QUEEN_ONLY),
)


def _first_safe(
    board: _Board, queens: list[Cell], start: Cell, attacks: _Attacks = _attacks
) -> Cell | None:
    """In the row of `start`, from there on, among the queens of earlier rows."""
    row, first = start
    above = [queen for queen in queens if queen[0] < row]
    squares = ((row, col) for col in range(first, len(board)) if board[row][col] != BLOCKED)
    return next((s for s in squares if not any(attacks(board, q, s) for q in above)), None)


def _search(
    board: _Board, queens: list[Cell], start: Cell, attacks: _Attacks = _attacks
) -> Cell | None:
    """Where a right solver puts its next queen, backtracking if it must."""
    starts = [start, *((row, col + 1) for row, col in reversed(queens) if row < start[0])]
    return next(filter(None, (_first_safe(board, queens, each, attacks) for each in starts)), None)


def _next_try(cursor: TraceCursor) -> Cell | None:
    """Where the present call's loop goes on, if it has just been called or returned to."""
    top = cursor.stack[-1] if cursor.stack else None
    if top and cursor.last[0] == events.VISIT and top.arguments[0] < len(cursor.boards[0]):
        return top.arguments[0], 0
    if top and cursor.returned and top.last_written_cell:
        return top.last_written_cell[0], top.last_written_cell[1] + 1
    return None


def _wrong_squares(cursor: TraceCursor, start: Cell) -> Iterator[tuple[Cell | None, Misconception]]:
    board, row = cursor.boards[0], start[0]
    queens = [frame.last_written_cell for frame in cursor.stack if frame.last_written_cell]
    right = _search(board, queens, start)
    yield right, beliefs.AS_MEANT
    if cursor.returned:
        yield _first_safe(board, queens, (row, 0)), general.LOOP
    is_stuck = not right or right[0] < row
    if is_stuck and queens:
        yield None, beliefs.DEAD_END_ENDS
    for attacks, belief in _WRONG_ATTACKS:
        yield _search(board, queens, start, attacks), belief
    if is_stuck and row + 1 < len(board) and (below := _first_safe(board, queens, (row + 1, 0))):
        yield below, beliefs.SKIPS_ROW
    if queens and (is_stuck or cursor.returned):
        yield _first_safe(board, queens, (0, queens[0][1] + 1)), general.UNWINDS


def _places(event: events.Event) -> bool:
    return event[0] == events.WRITE and tuple(event[5:]) == (FREE, QUEEN)


def _choice(square: Cell | None, belief: Misconception | None = None) -> Choice:
    if square:
        return cell_choice(square, belief)
    return Choice(NONE, Message(translatable("No more queens are placed")), belief)


def next_queen(cursor: TraceCursor) -> Question | None:
    if not (start := _next_try(cursor)):
        return None
    coming = takewhile(lambda pair: pair[1][0] != events.END, cursor.ahead())
    placings = ((i, e) for i, e in coming if _places(e))
    index, event = next(placings, (0, None))
    if not event:
        return None
    square = event[3], event[4]
    why = translatable("{call} tries its columns from 0. {cell} is the first to pass the test.")
    if square[0] < start[0]:
        why = translatable(
            "Nothing more in row {row} passes the test. The run goes back to {call}, "
            "whose loop goes on to {cell}."
        )
    elif cursor.returned:
        why = translatable("{call} goes on with its loop. {cell} is the next to pass the test.")
    facts = {"call": cursor.stack[square[0]].title, "cell": str(square), "row": start[0]}
    question = Question(
        "next-queen",
        cursor.step,
        Message(translatable("Where does the next queen go?")),
        "cell",
        _choice(square),
        tuple(_choice(*wrong) for wrong in _wrong_squares(cursor, start)),
        Message(why, facts),
        index + 1,
        hint=translatable(
            "Go along the row from where its loop stands, and check each square's column and "
            "diagonals. If none passes, the call returns and its caller's loop goes on."
        ),
    )
    return question if len(question.choices) > 1 else None


def _is_telling(cursor: TraceCursor) -> bool:
    return bool(cursor.returned or len(cursor.stack) > 2) and _next_try(cursor) is not None


NEXT_QUEEN = Kind(
    "next-queen", translatable("Where does the next queen go?"), next_queen, _is_telling
)
