"""Questions about the present call's return. Each gives None where it cannot be asked."""

from solvers.i18n import Message, translatable
from solvers.questions import misconceptions as beliefs
from solvers.questions import moments
from solvers.questions.answers import NONE, CallAnswer, LineAnswer, ValueAnswer
from solvers.questions.lookahead import line_after, present_return
from solvers.questions.misconceptions import Misconception
from solvers.questions.question import Choice, Kind, Question, cell_choice, verbatim
from solvers.tracing.cursor import Frame, TraceCursor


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
            Choice(CallAnswer(top.index), again, beliefs.LOOP),
            Choice(NONE, Message(translatable("None: they are all done")), beliefs.UNWINDS),
        ),
        Message(translatable("{caller} made the call, so {caller} goes on."), facts),
        closing[0] + 1,
        hint=translatable("Look at the stack. Which call has been waiting for this one?"),
    )


def resume_line(cursor: TraceCursor) -> Question | None:
    if len(cursor.stack) < 2 or not (closing := present_return(cursor)):
        return None
    caller, top = cursor.stack[-2:]
    index = closing[0]
    facts = {"call": top.title, "caller": caller.title, "line": top.line}
    # "It goes on with the next line" is the same belief, and as right.
    following = line_after(cursor, index)
    next_lines = [following] if following > top.line else []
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
            Choice(NONE, Message(translatable("It does not resume")), beliefs.NOTHING_AFTER),
            *(_line_choice(line, beliefs.SHARED) for line in dict.fromkeys(elsewhere)),
            *(_line_choice(branch["line"]) for branch in reversed(caller.function["branches"])),
        ),
        Message(why, facts | {"next": max(next_lines, default=0)}),
        index + 1,
        tuple(map(LineAnswer, next_lines)),
        hint=translatable(
            "Compare the two calls' arguments. Which line could have made this call?"
        ),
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
        hint=translatable("Which frame is on top of the stack after the return?"),
    )


def value(cursor: TraceCursor) -> Question | None:
    if not (closing := present_return(cursor)):
        return None
    index, (_, line, result) = closing
    top, language = cursor.stack[-1], cursor.listing.get("language", "python")
    facts = {"call": top.title, "value": spelled(result, language), "line": line}
    is_solved = cursor.last_solution > top.index
    others = [value_choice(True, beliefs.TRAVELS if is_solved else None, language)]
    passed_up = beliefs.TRAVELS if is_solved and not top.has_solution else None
    others += [value_choice(False, language=language), value_choice(None, passed_up)]
    explanation = (
        translatable("{call} returns no value, so its caller gets nothing.")
        if result is None
        else translatable("{call} ends at line {line}, which returns {value}.")
    )
    prompt = Message(translatable("What does {call} return?"), facts)
    answer, why = value_choice(result, language=language), Message(explanation, facts)
    hint = translatable("Find the line at which this call ends. What does that line hand back?")
    wrong = tuple(others)
    return Question(
        "value", cursor.step, prompt, "choice", answer, wrong, why, index + 1, hint=hint
    )


def _call_choice(frame: Frame, misconception: Misconception | None = None) -> Choice:
    return Choice(CallAnswer(frame.index), verbatim(frame.title), misconception)


def _line_choice(line: int, misconception: Misconception | None = None) -> Choice:
    label = Message(translatable("Line {line}"), {"line": line})
    return Choice(LineAnswer(line), label, misconception)


def spelled(result: object, language: str) -> str:
    """A solver's result, as its listing writes it."""
    return repr(result).lower() if language == "c" and isinstance(result, bool) else repr(result)


def value_choice(
    result: object, misconception: Misconception | None = None, language: str = "python"
) -> Choice:
    if result is None:
        return Choice(NONE, Message(translatable("Nothing")), misconception)
    return Choice(ValueAnswer(repr(result)), verbatim(spelled(result, language)), misconception)


RETURN_TO = Kind("return-to", translatable("Which call goes on?"), return_to, moments.before_return)
RESUME_LINE = Kind(
    "resume-line", translatable("Which line resumes?"), resume_line, moments.before_return
)
VALUE = Kind("value", translatable("What is returned?"), value, moments.before_result, priority=1)
VARIABLES = Kind(
    "variables", translatable("What are i and j then?"), variables, moments.before_return
)
