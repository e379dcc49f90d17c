"""The kinds of question, and the moments at which each tells most."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.questions import next_step, returns
from solvers.questions.question import Question
from solvers.tracing import events
from solvers.tracing.cursor import CLOSING, OPENING, TraceCursor

MAX_QUESTION_STEPS = 1_000_000
"""Questions are about a run's first steps, up to this many."""

KINDS: dict[str, Callable[[TraceCursor], Question | None]] = {
    "opens": next_step.opens,
    "ending": next_step.ending,
    "return-to": returns.return_to,
    "resume-line": returns.resume_line,
    "next-cell": next_step.next_cell,
    "value": returns.value,
    "variables": returns.variables,
}
TITLES = {
    "next-cell": translatable("Which cell is next?"),
    "return-to": translatable("Which call goes on?"),
    "resume-line": translatable("Which line resumes?"),
    "value": translatable("What is returned?"),
    "variables": translatable("What are i and j then?"),
    "opens": translatable("Which cells will open?"),
    "ending": translatable("How will it end?"),
}

_RECENT = 4
_PATIENCE = 400
"""How many steps to go on for a kind that has not just been asked."""
_SHEET_QUESTIONS = 6
_SHEET_CANDIDATES = 120


def check_step(step: int) -> None:
    if step > MAX_QUESTION_STEPS:
        text = translatable("Questions are about the first {limit:,} steps of a run.")
        raise RefusalError("too-large", text, limit=MAX_QUESTION_STEPS)


def telling_kinds(cursor: TraceCursor) -> list[str]:
    """Those whose wrong choices differ from the right one here, with the answer close at hand."""
    if not cursor.stack:
        return []
    top, depth = cursor.stack[-1], len(cursor.stack)
    if cursor.last[0] == events.VISIT and depth == 1:
        return ["opens", "ending"]
    if cursor.returned and cursor.returned.has_acted:
        turn = next((e for _, e in cursor.ahead() if e[0] in OPENING or e[0] in CLOSING), None)
        if turn and turn[0] in OPENING and cursor.contains(turn[3]):
            return ["next-cell"]
    coming = [event for _, event in islice(cursor.ahead(), 2)]
    closing = next((event for event in coming if event[0] == events.BACKTRACK), None)
    if not closing or not top.has_acted:
        return []
    is_next = closing is coming[0]
    kinds = ["return-to", "resume-line", "variables"] if is_next and depth > 1 else []
    # Once its `return` is the present line, the value can be read off the code.
    return_line = (events.LINE, closing[1], None)
    is_unread = cursor.last != return_line if is_next else coming[0] == return_line
    passes_result = cursor.last_solution > top.index and not top.has_found
    has_result = top.has_found if closing[2] is None else passes_result
    return ["value", *kinds] if is_unread and has_result else kinds


def next_question(cursor: TraceCursor, asked: Sequence[str] = ()) -> Question | None:
    """The next telling one from here, of the kind that has rested longest."""
    rested = {kind: order for order, kind in enumerate(asked)}
    fallback = None
    for kinds in _moments(cursor):
        if fallback and cursor.step > fallback.step + _PATIENCE:
            break
        for kind in sorted(kinds, key=lambda kind: rested.get(kind, -1)):
            is_fresh = kind not in asked[-_RECENT:]
            if (is_fresh or not fallback) and (question := _worth_asking(kind, cursor)):
                if is_fresh:
                    return question
                fallback = question
    return fallback


def first_of_kind(cursor: TraceCursor, kind: str) -> Question | None:
    found = (KINDS[kind](cursor) for kinds in _moments(cursor) if kind in kinds)
    return next(filter(None, found), None)


def sheet_questions(cursor: TraceCursor) -> list[Question]:
    """Of as many kinds as there are, and far apart, so that no picture answers another."""
    candidates: list[Question] = []
    for kinds in _moments(cursor):
        candidates += filter(None, (_worth_asking(kind, cursor) for kind in kinds))
        if len(candidates) >= _SHEET_CANDIDATES:
            break
    if flood := next((question for question in candidates if question.kind == "opens"), None):
        # A late picture would show the whole flood.
        early = [q for q in candidates if q.step < flood.shown_at / 2]
        candidates = early if len(early) > _SHEET_QUESTIONS else candidates
    chosen: list[Question] = []

    def merit(question: Question) -> tuple[int, int, int]:
        repeats = sum(other.kind == question.kind for other in chosen)
        rarity = sum(other.kind == question.kind for other in candidates)
        distance = min((abs(other.step - question.step) for other in chosen), default=0)
        return -repeats, -rarity, distance

    while len(chosen) < _SHEET_QUESTIONS:
        taken = {question.step for question in chosen}
        if not (left := [question for question in candidates if question.step not in taken]):
            break
        chosen.append(max(left, key=merit))
    return sorted(chosen, key=lambda question: question.step)


def _worth_asking(kind: str, cursor: TraceCursor) -> Question | None:
    question = KINDS[kind](cursor)
    # A run that ends as hoped detects nothing.
    is_idle = question and kind == "ending" and question.answer.value in {"exit", "done"}
    return None if is_idle else question


def _moments(cursor: TraceCursor) -> Iterator[list[str]]:
    while cursor.step <= MAX_QUESTION_STEPS:
        if kinds := telling_kinds(cursor):
            yield kinds
        if not cursor.advance():
            return
