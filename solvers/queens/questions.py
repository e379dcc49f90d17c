"""What can be asked about a run that places queens."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice

from solvers.i18n import Message, translatable
from solvers.queens import misconceptions as beliefs
from solvers.queens.next_queen import NEXT_QUEEN
from solvers.queens.rules import QUEEN
from solvers.questions import misconceptions as general
from solvers.questions import moments, returns
from solvers.questions.answers import NONE, Answer, NamedAnswer, ValueAnswer
from solvers.questions.ending import Ending, Search, ending_kind
from solvers.questions.lookahead import present_return
from solvers.questions.misconceptions import Misconception
from solvers.questions.question import Kind, Question, cell_choice
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor

_FEW_CALLS = 3

_TRUE, _FALSE = ValueAnswer("True"), ValueAnswer("False")
_VALUE_BELIEFS: dict[Answer, dict[Answer, Misconception]] = {
    _TRUE: {_FALSE: beliefs.RUNS_TO_THE_END, NONE: general.TRAVELS},
    _FALSE: {_TRUE: beliefs.PLACED_IS_SOLVED, NONE: beliefs.SILENT_FAILURE},
    NONE: {_TRUE: beliefs.ALWAYS_ANSWERS, _FALSE: beliefs.ALWAYS_ANSWERS},
}
"""For each right answer, the belief behind each wrong one."""

_SOLVED = Ending(
    "solution",
    translatable("It reports a solution, and ends"),
    translatable("A call gets past the last row, and in the end every call returns."),
)
_UNSOLVED = Ending(
    "no-solution",
    translatable("It ends, without a solution"),
    translatable("No call gets past the last row, and in the end every call returns."),
)
_ENDING_BELIEFS: dict[Answer, Misconception] = {
    NamedAnswer(_SOLVED.name): general.ALWAYS_ENDS,
    NamedAnswer(_UNSOLVED.name): beliefs.DEAD_END_ENDS,
    NamedAnswer("depth-limit"): beliefs.GOES_ROUND,
    NamedAnswer("error"): beliefs.READS_PAST_THE_END,
}


def _with_beliefs(kind: Kind, given: Callable[[Answer], Mapping[Answer, Misconception]]) -> Kind:
    """A general kind, with a belief for each wrong choice that it gives none."""

    def ask(cursor: TraceCursor) -> Question | None:
        if not (question := kind.ask(cursor)):
            return None
        held = given(question.answer.value)
        others = (
            replace(choice, misconception=choice.misconception or held.get(choice.value))
            for choice in question.others
        )
        return replace(question, others=tuple(others))

    return replace(kind, ask=ask)


def variables(cursor: TraceCursor) -> Question | None:
    """The general kind is about two parameters, where here the column is a loop's variable."""
    if len(cursor.stack) < 2 or not (closing := present_return(cursor)):
        return None
    first, caller, top = cursor.stack[0], *cursor.stack[-2:]
    if not (caller.last_written_cell and first.last_written_cell):
        return None
    (row, col), board = caller.last_written_cell, cursor.boards[0]
    # With two queens in a row, a picture cannot say which is the caller's.
    if board[row].count(QUEEN) > 1:
        return None
    helper = next(each for each in cursor.listing["functions"] if each["stepped_over"])
    names = f"({', '.join(helper['params'])})"
    facts = {"call": top.title, "caller": caller.title, "names": names}
    own = islice(cursor.ahead(), closing[0] - cursor.step)
    looks = [tuple(e[3]) for _, e in own if e[0] == events.LOOK and e[3][0] == row + 1]
    # A call that ends early ends on its queen's square, and any other on the last.
    held = top.last_written_cell
    ended_on = held if held and closing[1][2] else (row + 1, len(board) - 1)
    others = [cell_choice(looks[-1] if looks else ended_on, general.SHARED)]
    others = others if row + 1 < len(board) else []
    others += [cell_choice((row, 0), general.LOOP)]
    others += [cell_choice(first.last_written_cell, general.UNWINDS)]
    question = Question(
        "variables",
        cursor.step,
        Message(translatable("Just after {call} returns, what is {names}?"), facts),
        "cell",
        cell_choice((row, col)),
        tuple(others),
        Message(translatable("{caller} goes on, and its own {names} never changed."), facts),
        closing[0] + 1,
    )
    return question if len(question.choices) > 1 else None


def queen_count(cursor: TraceCursor) -> Question | None:
    if len(cursor.stack) < 2 or not (closing := present_return(cursor)):
        return None
    count = sum(row.count(QUEEN) for row in cursor.boards[0])
    most = count
    for _, event in islice(cursor.ahead(), closing[0] - cursor.step):
        if event[0] == events.WRITE:
            count += (event[6] == QUEEN) - (event[5] == QUEEN)
            most = max(most, count)
    waiting = len(cursor.stack) - 1
    why = translatable("Each call that waits still has its queen on, and {call} leaves no other.")
    if count > waiting:
        why = translatable(
            "Each call that waits still has its queen on. No line has taken the others off."
        )
    facts = {"call": cursor.stack[-1].title}
    wrong = [(waiting - 1, beliefs.RETURN_UNDOES), (0, general.UNWINDS)]
    wrong += [(waiting, beliefs.RETURN_UNDOES), (most, general.NOTHING_AFTER)]
    return Question(
        "queen-count",
        cursor.step,
        Message(
            translatable("Just after {call} returns, how many queens are on the board?"), facts
        ),
        "choice",
        returns.value_choice(count),
        tuple(returns.value_choice(*each) for each in wrong),
        Message(why, facts),
        closing[0] + 1,
        hint=translatable("Which lines write to `board`, and which of them run before the return?"),
    )


def _returns_soon(cursor: TraceCursor) -> bool:
    """The present call has a caller, and makes some calls, but few enough to follow by hand."""
    if len(cursor.stack) < 2 or not (closing := present_return(cursor)):
        return False
    within = islice(cursor.ahead(), closing[0] - cursor.step)
    return 0 < sum(event[0] == events.VISIT for _, event in within) <= _FEW_CALLS


def _has_just_placed(cursor: TraceCursor) -> bool:
    is_placing = cursor.last[0] == events.WRITE and cursor.last[5] != cursor.last[6] == QUEEN
    return is_placing and _returns_soon(cursor)


def _answers_soon(cursor: TraceCursor) -> bool:
    closing = cursor.last[0] == events.VISIT and _returns_soon(cursor) and present_return(cursor)
    return bool(closing and closing[1][2] is not None)


KINDS = (
    NEXT_QUEEN,
    # Every call is made from one line, by the row above.
    replace(returns.RETURN_TO, is_once_a_sheet=True),
    replace(returns.RESUME_LINE, is_once_a_sheet=True),
    _with_beliefs(replace(returns.VALUE, is_telling=_answers_soon), _VALUE_BELIEFS.__getitem__),
    Kind("variables", translatable("What are row and col then?"), variables, moments.before_return),
    Kind("queen-count", translatable("How many queens are left?"), queen_count, _has_just_placed),
    # The rows run out, so no run here overflows, and the reason for one is never given.
    _with_beliefs(ending_kind(_SOLVED, Search(_UNSOLVED, "")), lambda _: _ENDING_BELIEFS),
)
