"""Words for an answer that was tapped on the board, the stack or the code."""

from solvers.i18n import Message, translatable
from solvers.questions.answers import (
    Answer,
    CallAnswer,
    CellAnswer,
    CellsAnswer,
    LineAnswer,
    bad_answer,
)
from solvers.questions.question import verbatim
from solvers.tracing.cursor import OPENING, Frame
from webapp.classroom import rules
from webapp.classroom.feed import Feed


def call_title(feed: Feed, index: int) -> str:
    """It is stored with the answer, since the class may turn to another run."""
    if feed.extend_to(index + 1) <= index:
        raise bad_answer()
    kind, line, *fields = feed.between(index, index + 1)[0]
    if kind not in OPENING:
        raise bad_answer()
    try:
        function = feed.header["listing"]["functions"][fields[0]]
        title = Frame(index, function, tuple(fields[1]), line).title
        if feed.is_of_program:
            title = f"{function['name']}({', '.join(map(_spelled, fields[1]))})"
        return rules.read_text(title)[:100]
    except (LookupError, TypeError) as error:
        raise bad_answer() from error


def _spelled(value: object) -> str:
    """A program's text has its own quotes, and only a page can spell its objects."""
    return str(value) if isinstance(value, str | int | float) else "…"


def label_of(answer: Answer, title: str | None) -> Message:
    """`title` is that of a call. Answers of revision 1 have none."""
    match answer:
        case LineAnswer(line):
            return Message(translatable("Line {line}"), {"line": line})
        case CallAnswer(index):
            untitled = translatable("The call at step {step}")
            return verbatim(title) if title else Message(untitled, {"step": index + 1})
        case CellAnswer(cell) | CellsAnswer([cell]):
            return Message(translatable("Cell {cell}"), {"cell": str(cell)})
        case CellsAnswer(cells):
            text = translatable("{count} cells: {cells}")
            return Message(text, {"count": len(cells), "cells": " ".join(map(str, cells))})
    raise ValueError(f"{answer} cannot be tapped")
