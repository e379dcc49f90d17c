"""A run's questions for paper, each with a picture of its moment."""

from dataclasses import dataclass
from string import ascii_uppercase

from solvers.c.running import c_constants
from solvers.i18n import Message, translatable
from solvers.puzzle import Puzzle
from solvers.questions import ending
from solvers.questions.question import Question
from solvers.questions.returns import spelled
from solvers.questions.selection import sheet_questions
from solvers.tracing.cursor import CLOSING, OPENING, TraceCursor
from solvers.tracing.program import Program
from webapp.common import i18n, running
from webapp.lessons.worksheet_picture import Picture, picture_of

_NEWEST_FRAMES = 4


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
    givens: str
    """The names that the code reads, with their values."""
    legend: list[tuple[str, str]]
    """A sample cell and its meaning, for each thing that a picture has."""
    wraps: bool
    is_board_too_large: bool
    """Whether there were questions, and none fitted on paper."""


def make_worksheet(puzzle: Puzzle, program: Program) -> Worksheet:
    style = puzzle.worksheet
    if not style:
        raise ValueError(f"{puzzle.name} has no worksheet")
    with running.walking(program) as cursor:
        questions = sheet_questions(cursor, puzzle.questions)
    if program.opening:
        # How a game ends depends on its later moves, which are not on the paper.
        questions = [question for question in questions if question.kind != ending.NAME]
    items = []
    with running.walking(program) as cursor:
        for question in questions:
            cursor.go_to(question.step)
            if picture := picture_of(question, cursor, style, program):
                items.append(_item(question, cursor, picture))
    drawn = {symbol for item in items for symbol in item.picture.drawn_symbols}
    legend = [
        (entry.sample, i18n.localize(Message(entry.meaning)))
        for entry in style.legend
        if drawn.intersection(entry.symbols)
    ]
    listing, is_too_large = program.listing, bool(questions) and not items
    wraps = listing.wraps and listing.language == "python"
    return Worksheet(puzzle, listing.source, items, _givens(program), legend, wraps, is_too_large)


def _givens(program: Program) -> str:
    values = c_constants(program) if program.listing.language == "c" else program.constants
    return ", ".join(f"{name}\u00a0=\u00a0{value}" for name, value in values.items())


def _item(question: Question, cursor: TraceCursor, picture: Picture) -> Item:
    localize = i18n.localize
    titles = [frame.title for frame in reversed(cursor.stack)]
    if len(titles) > _NEWEST_FRAMES + 2:
        titles[_NEWEST_FRAMES:-1] = [""]
    choices = [
        (
            letter,
            localize(choice.label),
            choice is question.answer,
            localize(Message(choice.misconception.belief)) if choice.misconception else "",
        )
        for letter, choice in zip(ascii_uppercase, question.choices, strict=False)
    ]
    prompt, explanation = localize(question.prompt), localize(question.explanation)
    return Item(prompt, localize(_situation(cursor)), picture, titles, choices, explanation)


def _situation(cursor: TraceCursor) -> Message:
    facts = {"call": cursor.stack[-1].title, "line": cursor.last[1]}
    if cursor.last[0] in OPENING:
        return Message(translatable("{call} has just been called."), facts)
    if cursor.last[0] in CLOSING and cursor.returned:
        text = translatable("{returned} has just returned to {call}.")
        if cursor.last[2] is not None:
            text = translatable("{returned} has just returned {value} to {call}.")
        value = spelled(cursor.last[2], cursor.listing.get("language", "python"))
        return Message(text, facts | {"returned": cursor.returned.title, "value": value})
    return Message(translatable("{call} has just run line {line}."), facts)
