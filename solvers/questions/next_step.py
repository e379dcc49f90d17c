"""Questions about where a run goes from here. Each gives None where it cannot be asked."""

from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.questions import misconceptions as beliefs
from solvers.questions.misconceptions import Misconception
from solvers.questions.question import Choice, Question, cell_choice, cells_value
from solvers.questions.returns import present_return
from solvers.tracing import events
from solvers.tracing.cursor import CLOSING, OPENING, Frame, TraceCursor, cell_of

MAX_OPENED_CELLS = 400

_ENDINGS = {
    "exit": translatable("It reaches the exit, and ends"),
    "no-exit": translatable("It ends, without reaching the exit"),
    "done": translatable("Every call returns"),
    "depth-limit": translatable("Endless calls overflow the stack"),
    "error": translatable("It stops with an index error"),
}
_WHY_IT_ENDS = {
    "exit": translatable("One call lands on the exit, and in the end every call returns."),
    "no-exit": translatable(
        "The test for the exit never holds. Each call runs out of ways, and returns."
    ),
    "done": translatable("Each cell opens only once, so every call comes to a base case."),
    "depth-limit": translatable("The same calls come round again, and never meet a base case."),
    "error": translatable("A call fails at line {line}, so none of the waiting calls resumes."),
}
_WHY_PAST_THE_EXIT = translatable(
    "Some calls reach the exit. But others come round again, so the first call never returns."
)


def next_cell(cursor: TraceCursor) -> Question | None:
    here = cursor.stack[-1].cell if cursor.stack else None
    found = _next_call(cursor)
    if not (here and found and found[0].cell and found[1].cell):
        return None
    call, caller = found
    (row, col), (from_row, from_col) = found[0].cell, found[1].cell
    after_return = cursor.returned is not None
    no_more = Message(translatable("No more calls"))
    others = []
    if again := cell_of(caller.first_callee or ()):
        others.append(cell_choice(again, beliefs.LOOP))
    others.append(Choice("none", no_more, beliefs.NOTHING_AFTER if after_return else None))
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
    )


def opens(cursor: TraceCursor) -> Question | None:
    closing = None if cursor.finds_paths else present_return(cursor)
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
    )
    return question if len(question.choices) > 1 else None


def ending(cursor: TraceCursor) -> Question | None:
    solved = cursor.last_solution >= 0
    for index, (kind, line, *fields) in cursor.ahead() if cursor.stack else ():
        solved |= kind == events.SOLUTION
        if kind == events.END and fields[0] in _ENDINGS:
            is_search = cursor.finds_paths and fields[0] == "done"
            truth = ("exit" if solved else "no-exit") if is_search else fields[0]
            hopeful = ("exit", "no-exit") if cursor.finds_paths else ("done",)
            misled = {"depth-limit": () if solved else hopeful, "no-exit": ("exit",)}.get(truth, ())
            others = tuple(
                Choice(
                    name, Message(_ENDINGS[name]), beliefs.ALWAYS_ENDS if name in misled else None
                )
                for name in (*hopeful, "depth-limit", "error")
            )
            prompt = Message(translatable("How will this run turn out?"))
            answer = Choice(truth, Message(_ENDINGS[truth]))
            is_past = solved and truth == "depth-limit"
            why = Message(_WHY_PAST_THE_EXIT if is_past else _WHY_IT_ENDS[truth], {"line": line})
            return Question("ending", cursor.step, prompt, "choice", answer, others, why, index + 1)
    return None


def _next_call(cursor: TraceCursor) -> tuple[Frame, Frame] | None:
    """The next call, and the open call that makes it."""
    level = len(cursor.stack) - 1
    for index, event in cursor.ahead():
        level -= event[0] in CLOSING
        if level < 0:
            break
        if event[0] in OPENING:
            return cursor.frame_of(index, event), cursor.stack[level]
    return None


def _cells_choice(cells: list[Cell], misconception: Misconception | None = None) -> Choice:
    text = translatable("{count} cells, up to {last}") if cells[1:] else translatable("Only {last}")
    label = Message(text, {"count": len(cells), "last": str(max(cells))})
    return Choice(cells_value(cells), label, misconception)
