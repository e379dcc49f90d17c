"""Questions about the present call's return. Each gives None where it cannot be asked."""

from itertools import islice

from solvers.i18n import Message, translatable
from solvers.questions import misconceptions as beliefs
from solvers.questions.misconceptions import Misconception
from solvers.questions.question import Choice, Question, cell_choice, verbatim
from solvers.tracing.cursor import CLOSING, OPENING, Frame, TraceCursor
from solvers.tracing.events import Event


def present_return(cursor: TraceCursor) -> tuple[int, Event] | None:
    depth = 0
    for index, event in cursor.ahead() if cursor.stack else ():
        depth += (event[0] in OPENING) - (event[0] in CLOSING)
        if depth < 0:
            return index, event
    return None


def return_to(cursor: TraceCursor) -> Question | None:
    if len(cursor.stack) < 2 or not (closing := present_return(cursor)):
        return None
    first, caller, top = cursor.stack[0], *cursor.stack[-2:]
    facts = {"call": top.title, "caller": caller.title}
    again = Message(translatable("{call} again, from its top"), facts)
    return Question(
        "return-to",
        cursor.step,
        Message(translatable("When {call} returns, which call goes on?"), facts),
        "call",
        _call_choice(caller),
        (
            _call_choice(first, beliefs.UNWINDS),
            Choice(f"call:{top.index}", again, beliefs.LOOP),
            Choice("none", Message(translatable("None: they are all done")), beliefs.UNWINDS),
        ),
        Message(translatable("{caller} made the call, so {caller} goes on."), facts),
        closing[0] + 1,
    )


def resume_line(cursor: TraceCursor) -> Question | None:
    if len(cursor.stack) < 2 or not (closing := present_return(cursor)):
        return None
    caller, top = cursor.stack[-2:]
    index = closing[0]
    facts = {"call": top.title, "caller": caller.title, "line": top.line}
    # "It goes on with the next line" is the same belief, and as right.
    following = islice(cursor.ahead(), index - cursor.step + 1, index - cursor.step + 2)
    next_lines = [event[1] for _, event in following if event[1] > top.line]
    why = translatable("{caller} made the call at line {line}, and goes on there.")
    if next_lines:
        why = translatable(
            "{caller} made the call at line {line}. It goes on there, to line {next}."
        )
    elsewhere = [frame.line for frame in reversed(cursor.stack[1:-1])]
    return Question(
        "resume-line",
        cursor.step,
        Message(translatable("When {call} returns, at which line does {caller} resume?"), facts),
        "line",
        _line_choice(top.line),
        (
            _line_choice(caller.function["line"] + 1, beliefs.LOOP),
            Choice("none", Message(translatable("It does not resume")), beliefs.NOTHING_AFTER),
            *(_line_choice(line, beliefs.SHARED) for line in dict.fromkeys(elsewhere)),
            *(_line_choice(branch["line"]) for branch in reversed(caller.function["branches"])),
        ),
        Message(why, facts | {"next": max(next_lines, default=0)}),
        index + 1,
        tuple(f"line:{line}" for line in next_lines),
    )


def variables(cursor: TraceCursor) -> Question | None:
    if len(cursor.stack) < 2 or not (closing := present_return(cursor)):
        return None
    first, caller, top = cursor.stack[0], *cursor.stack[-2:]
    if not (caller.cell and top.cell):
        return None
    row, col, *_ = caller.function["params"]
    facts = {"call": top.title, "caller": caller.title, "names": f"({row}, {col})"}
    others = [cell_choice(top.cell, beliefs.SHARED)]
    others += [cell_choice(first.cell, beliefs.UNWINDS)] if first.cell else []
    others += [cell_choice(frame.cell) for frame in cursor.stack[-3:-2] if frame.cell]
    return Question(
        "variables",
        cursor.step,
        Message(translatable("Just after {call} returns, what is {names}?"), facts),
        "cell",
        cell_choice(caller.cell),
        tuple(others),
        Message(translatable("{caller} goes on, and its own {names} never changed."), facts),
        closing[0] + 1,
    )


def value(cursor: TraceCursor) -> Question | None:
    if not (closing := present_return(cursor)):
        return None
    index, (_, line, result) = closing
    top = cursor.stack[-1]
    facts = {"call": top.title, "value": repr(result), "line": line}
    has_path = cursor.last_solution > top.index
    others = [_value_choice(True, beliefs.TRAVELS if has_path else None)]
    if top.has_found and top.cell and not cursor.finds_paths and cursor.contains(top.cell):
        others.insert(0, _value_choice(cursor.boards[0][top.cell[0]][top.cell[1]], beliefs.TRAVELS))
    passed_up = beliefs.TRAVELS if has_path and not top.has_found else None
    others += [_value_choice(False), _value_choice(None, passed_up)]
    explanation = (
        translatable("{call} returns no value, so its caller gets nothing.")
        if result is None
        else translatable("{call} ends at line {line}, which returns {value}.")
    )
    prompt = Message(translatable("What does {call} return?"), facts)
    answer, why = _value_choice(result), Message(explanation, facts)
    return Question("value", cursor.step, prompt, "choice", answer, tuple(others), why, index + 1)


def _call_choice(frame: Frame, misconception: Misconception | None = None) -> Choice:
    return Choice(f"call:{frame.index}", verbatim(frame.title), misconception)


def _line_choice(line: int, misconception: Misconception | None = None) -> Choice:
    label = Message(translatable("Line {line}"), {"line": line})
    return Choice(f"line:{line}", label, misconception)


def _value_choice(result: object, misconception: Misconception | None = None) -> Choice:
    if result is None:
        return Choice("none", Message(translatable("Nothing")), misconception)
    return Choice(f"value:{result!r}", verbatim(repr(result)), misconception)
