"""What can be asked about a minefield's run."""

from dataclasses import replace

from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.questions import misconceptions as beliefs
from solvers.questions import moments, returns
from solvers.questions.answers import CellsAnswer
from solvers.questions.ending import all_return, ending_kind
from solvers.questions.lookahead import present_return
from solvers.questions.misconceptions import Misconception
from solvers.questions.next_step import NEXT_CELL
from solvers.questions.question import Choice, Kind, Question
from solvers.tracing import events
from solvers.tracing.cursor import CLOSING, TraceCursor

MAX_OPENED_CELLS = 400

_WHY_IT_ENDS = translatable("Each cell opens only once, so every call comes to a base case.")


def opens(cursor: TraceCursor) -> Question | None:
    closing = present_return(cursor)
    if not closing or not cursor.stack[-1].cell:
        return None
    opened: list[Cell] = []
    # What would open if the run ended at its first return, or at the first after a number.
    at_returns: list[int] = []
    met_number = False
    for index, event in cursor.ahead():
        if index == closing[0]:
            break
        if event[0] == events.REVEAL:
            opened.append((event[3], event[4]))
            met_number |= event[6] != 0
        elif event[0] in CLOSING and (met_number or not at_returns):
            at_returns.append(len(opened))
    if not 0 < len(opened) <= MAX_OPENED_CELLS:
        return None
    stopped = zip(at_returns, (beliefs.NOTHING_AFTER, beliefs.UNWINDS), strict=False)
    others = [_cells_choice(opened[:count], belief) for count, belief in stopped if count]
    # So that the answer is not simply the largest.
    further = {
        (i + down, j + right) for i, j in opened for down in (-1, 0, 1) for right in (-1, 0, 1)
    }
    others.append(_cells_choice(list(filter(cursor.contains, further))))
    facts = {"call": cursor.stack[-1].title, "count": len(opened)}
    why = translatable("Each 0 calls all 8 neighbours. A number opens, and calls none.")
    if met_number and len(opened) == 1:
        why = translatable("Only a 0 calls its neighbours, and this cell is not one.")
    question = Question(
        "opens",
        cursor.step,
        Message(translatable("Which cells will {call} open, before it returns?"), facts),
        "cells",
        _cells_choice(opened),
        tuple(others),
        Message(why),
        closing[0] + 1,
        is_far_reaching=True,
        hint=translatable("Which cells call their neighbours, and which only open?"),
    )
    return question if len(question.choices) > 1 else None


def value(cursor: TraceCursor) -> Question | None:
    """With one more wrong choice: the number that the call has put on the board."""
    question = returns.value(cursor)
    cell = cursor.stack[-1].cell if question and _has_shown_number(cursor) else None
    if not (question and cell and cursor.contains(cell)):
        return question
    number = returns.value_choice(cursor.boards[0][cell[0]][cell[1]], beliefs.TRAVELS)
    return replace(question, others=(number, *question.others))


def _keeps_its_number(cursor: TraceCursor) -> bool:
    closing = moments.unread_return(cursor) if _has_shown_number(cursor) else None
    return closing is not None and closing[2] is None


def _has_shown_number(cursor: TraceCursor) -> bool:
    return (cursor.stack[-1].last_written or 0) > 0


def _cells_choice(cells: list[Cell], misconception: Misconception | None = None) -> Choice:
    text = translatable("{count} cells, up to {last}") if cells[1:] else translatable("Only {last}")
    label = Message(text, {"count": len(cells), "last": str(max(cells))})
    return Choice(CellsAnswer(tuple(cells)), label, misconception)


KINDS = (
    NEXT_CELL,
    returns.RETURN_TO,
    returns.RESUME_LINE,
    replace(returns.VALUE, ask=value, is_telling=_keeps_its_number),
    returns.VARIABLES,
    Kind("opens", translatable("Which cells will open?"), opens, moments.at_first_call),
    ending_kind(all_return(_WHY_IT_ENDS)),
)
