"""The question of where a run goes from here."""

from solvers.i18n import Message, translatable
from solvers.questions import misconceptions as beliefs
from solvers.questions import moments
from solvers.questions.answers import NONE
from solvers.questions.lookahead import next_call
from solvers.questions.question import Choice, Kind, Question, cell_choice
from solvers.tracing.cursor import TraceCursor, cell_of


def next_cell(cursor: TraceCursor) -> Question | None:
    here = cursor.stack[-1].cell if cursor.stack else None
    found = next_call(cursor)
    if not (here and found and found[0].cell and found[1].cell):
        return None
    call, caller = found
    (row, col), (from_row, from_col) = found[0].cell, found[1].cell
    after_return = cursor.returned is not None
    no_more = Message(translatable("No more calls"))
    others = []
    if again := cell_of(caller.first_callee or ()):
        others.append(cell_choice(again, beliefs.LOOP))
    others.append(Choice(NONE, no_more, beliefs.NOTHING_AFTER if after_return else None))
    if cursor.returned and (left := cursor.returned.cell):
        shifted = left[0] + row - from_row, left[1] + col - from_col
        others += [cell_choice(shifted, beliefs.SHARED)] if cursor.contains(shifted) else []
    around = ((0, 1), (1, 0), (0, -1), (-1, 0))
    near = [(here[0] + down, here[1] + right) for down, right in around]
    others += map(cell_choice, filter(cursor.contains, near))
    facts = {"call": call.title, "caller": caller.title, "line": call.line}
    return Question(
        "next-cell",
        cursor.step,
        Message(translatable("Which cell gets the next call?")),
        "cell",
        cell_choice((row, col)),
        tuple(others),
        Message(translatable("{caller} goes on to line {line}, and calls {call}."), facts),
        call.index + 1,
        hint=translatable("Start from the call on top of the stack. What has it not tried yet?"),
    )


NEXT_CELL = Kind("next-cell", translatable("Which cell is next?"), next_cell, moments.between_calls)
