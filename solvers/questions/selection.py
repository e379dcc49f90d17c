"""Chooses which questions to ask about a run, from the kinds that its puzzle declares."""

from collections.abc import Iterator, Sequence

from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.questions.question import Kind, Question
from solvers.tracing.cursor import TraceCursor

MAX_QUESTION_STEPS = 1_000_000
"""Questions are about a run's first steps, up to this many."""

_RECENT = 4
_PATIENCE = 400
"""How many steps to go on for a kind that has not just been asked."""
_SHEET_QUESTIONS = 6
_SHEET_CANDIDATES = 120


def check_step(step: int) -> None:
    if step > MAX_QUESTION_STEPS:
        text = translatable("Questions are about the first {limit:,} steps of a run.")
        raise RefusalError("too-large", text, limit=MAX_QUESTION_STEPS)


def find_question(
    cursor: TraceCursor,
    kinds: Sequence[Kind],
    step: int,
    asked: Sequence[str] = (),
    kind: str | None = None,
) -> Question | None:
    """The one way to a question about a run, with the cursor at or before `step`.

    It is of the named `kind`, at that very step. With no kind, it is the next telling one from
    there, and `asked` names the kinds of those before it, the oldest first.
    """
    check_step(step)
    cursor.go_to(step)
    if kind is None:
        return _next_telling(cursor, kinds, asked)
    return next((each.ask(cursor) for each in kinds if each.name == kind), None)


def telling_kinds(cursor: TraceCursor, kinds: Sequence[Kind]) -> list[Kind]:
    telling = [kind for kind in kinds if kind.is_telling(cursor)] if cursor.stack else []
    return sorted(telling, key=lambda kind: -kind.priority) if telling else telling


def first_of_kind(cursor: TraceCursor, kinds: Sequence[Kind], name: str) -> Question | None:
    named = [kind for kind in kinds if kind.name == name]
    found = (kind.ask(cursor) for telling in _moments(cursor, named) for kind in telling)
    return next(filter(None, found), None)


def sheet_questions(cursor: TraceCursor, kinds: Sequence[Kind]) -> list[Question]:
    """Of as many kinds as there are, and far apart, so that no picture answers another."""
    candidates: list[Question] = []
    for telling in _moments(cursor, kinds):
        candidates += filter(None, (_worth_asking(kind, cursor) for kind in telling))
        if len(candidates) >= _SHEET_CANDIDATES:
            break
    if on_board := next((question for question in candidates if question.picks == "cells"), None):
        # A late picture would show every cell of its answer.
        early = [q for q in candidates if q.step < on_board.shown_at / 2]
        candidates = early if len(early) > _SHEET_QUESTIONS else candidates
    chosen: list[Question] = []
    once_only = {kind.name for kind in kinds if kind.is_once_a_sheet}

    def merit(question: Question) -> tuple[int, int, int]:
        repeats = sum(other.kind == question.kind for other in chosen)
        rarity = sum(other.kind == question.kind for other in candidates)
        distance = min((abs(other.step - question.step) for other in chosen), default=0)
        return -repeats, -rarity, distance

    while len(chosen) < _SHEET_QUESTIONS:
        taken = {question.step for question in chosen}
        spent = {question.kind for question in chosen} & once_only
        if not (left := [q for q in candidates if q.step not in taken and q.kind not in spent]):
            break
        chosen.append(max(left, key=merit))
    return sorted(chosen, key=lambda question: question.step)


def _next_telling(
    cursor: TraceCursor, kinds: Sequence[Kind], asked: Sequence[str]
) -> Question | None:
    """Of the kind that has rested longest."""
    rested = {name: order for order, name in enumerate(asked)}
    fallback = None
    for telling in _moments(cursor, kinds):
        if fallback and cursor.step > fallback.step + _PATIENCE:
            break
        for kind in sorted(telling, key=lambda kind: rested.get(kind.name, -1)):
            is_fresh = kind.name not in asked[-_RECENT:]
            if (is_fresh or not fallback) and (question := _worth_asking(kind, cursor)):
                if is_fresh:
                    return question
                fallback = question
    return fallback


def _worth_asking(kind: Kind, cursor: TraceCursor) -> Question | None:
    question = kind.ask(cursor)
    return None if question and question.is_idle else question


def _moments(cursor: TraceCursor, kinds: Sequence[Kind]) -> Iterator[list[Kind]]:
    while cursor.step <= MAX_QUESTION_STEPS:
        if telling := telling_kinds(cursor, kinds):
            yield telling
        if not cursor.advance():
            return
