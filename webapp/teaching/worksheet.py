"""A run's questions for paper, each with a picture of its moment."""

from dataclasses import dataclass
from string import ascii_uppercase

from solvers.grid import Cell
from solvers.messages import Message, translatable
from solvers.puzzle import Puzzle
from solvers.teaching.asking import sheet_questions
from solvers.teaching.question import Question
from solvers.teaching.walk import CLOSING, OPENING, Walk
from solvers.tracing.program import Program
from webapp import languages
from webapp.teaching import running

_WIDEST_PICTURE = 12
_NEWEST_FRAMES = 4


@dataclass(frozen=True)
class Picture:
    rows: range
    cols: range
    symbols: list[str]
    thread: list[Cell]
    """The cells of the open calls."""
    shaded: list[Cell]
    """The answer, where it is a set of cells."""


@dataclass(frozen=True)
class Item:
    prompt: str
    situation: str
    picture: Picture
    frames: list[str]
    """The newest first, with an empty one for those left out."""
    choices: list[tuple[str, str, bool, str]]
    """Each with its letter, its label, whether it is right, and the belief behind it."""
    explanation: str


@dataclass(frozen=True)
class Worksheet:
    puzzle: Puzzle
    source: str
    items: list[Item]


def make_worksheet(puzzle: Puzzle, program: Program) -> Worksheet:
    with running.walking(program) as walk:
        questions = sheet_questions(walk)
    items = []
    with running.walking(program) as walk:
        for question in questions:
            walk.go_to(question.step)
            symbols = puzzle.sketch(program, walk.boards) if puzzle.sketch else []
            items.append(_item(question, walk, symbols))
    return Worksheet(puzzle, program.listing.source, items)


def _item(question: Question, walk: Walk, symbols: list[str]) -> Item:
    words = languages.words
    titles = [frame.title for frame in reversed(walk.stack)]
    if len(titles) > _NEWEST_FRAMES + 2:
        titles[_NEWEST_FRAMES:-1] = [""]
    choices = [
        (
            letter,
            words(choice.label),
            choice is question.answer,
            words(Message(choice.misconception.belief)) if choice.misconception else "",
        )
        for letter, choice in zip(ascii_uppercase, question.choices, strict=False)
    ]
    picture = _picture(question, walk, symbols)
    prompt, explanation = words(question.prompt), words(question.explanation)
    return Item(prompt, words(_situation(walk)), picture, titles, choices, explanation)


def _situation(walk: Walk) -> Message:
    facts = {"call": walk.stack[-1].title, "line": walk.last[1]}
    if walk.last[0] in OPENING:
        return Message(translatable("{call} has just been called."), facts)
    if walk.last[0] in CLOSING and walk.returned:
        text = translatable("{returned} has just returned to {call}.")
        return Message(text, facts | {"returned": walk.returned.title})
    return Message(translatable("{call} has just run line {line}."), facts)


def _picture(question: Question, walk: Walk, symbols: list[str]) -> Picture:
    thread = [frame.cell for frame in walk.stack if frame.cell]
    form, _, listed = question.answer.value.partition(":")
    pairs = (pair.split(",") for pair in listed.split(";")) if form == "cells" else ()
    shaded = [(int(row), int(col)) for row, col in pairs]
    rows, cols = (
        _window([cell[axis] for cell in (thread[-1], *shaded)], size)
        for axis, size in enumerate((len(symbols), len(symbols[0])))
    )
    return Picture(rows, cols, symbols, thread, shaded)


def _window(wanted: list[int], size: int) -> range:
    """Of a large board, the part around these rows or columns."""
    length = min(size, max(_WIDEST_PICTURE, max(wanted) - min(wanted) + 3))
    first = min(max((min(wanted) + max(wanted) + 1 - length) // 2, 0), size - length)
    return range(first, first + length)
