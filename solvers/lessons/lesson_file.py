"""Reads a lesson file, and runs its pages. docs/lessons.md is its contract."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from solvers import catalogue
from solvers.errors import RefusalError, quoted
from solvers.grid_io.decoding import decode
from solvers.i18n import translatable
from solvers.lessons import tasks
from solvers.lessons.lesson_schema import (
    PANELS,
    CompareTable,
    LessonTable,
    PageTable,
    bad_lesson,
    check_known,
    not_given,
)
from solvers.puzzle import Puzzle
from solvers.questions import selection
from solvers.questions.question import Question
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run

MAX_PAGE_STEPS = 100_000

_LANDMARKS = {"call": events.VISIT, "return": events.BACKTRACK, "path": events.SOLUTION}
_MAX_NESTING = 20
_MAX_NUMBER = 2**63
_BATCH_EVENTS = 1000
# The parser's time and memory grow with the square of a key's parts, so it is not given many.
_KEY_PART = r"""[ \t]*+(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(
    rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{_MAX_NESTING},}}+{_KEY_PART}[=\]]", re.MULTILINE
)

Pause = Callable[[], None]
"""Called between short stretches of work, so that a server can do other things."""

Text = Mapping[str, str]
"""By language."""


@dataclass(frozen=True)
class Page:
    text: Text = field(default_factory=dict)
    solver: str = ""
    grid: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    show: tuple[str, ...] = PANELS[:3]
    switches: tuple[str, ...] = ()
    step: int = 0
    done: Text = field(default_factory=dict)
    """Shown once the page's activity is done."""
    until: int | None = None
    question: Question | None = None
    task: Mapping[str, Any] | None = None
    example: str | None = None
    is_hunt: bool = False
    compare: Mapping[str, str] | None = None

    @property
    def puzzle(self) -> Puzzle:
        return catalogue.puzzle_of(self.solver)

    def program(self) -> Program:
        return catalogue.prepare(self.solver, self.grid, self.options)

    def cursor(self, pause: Pause = lambda: None) -> TraceCursor:
        program = self.program()
        return TraceCursor(program.header(), _batches(program, pause))


@dataclass(frozen=True)
class Lesson:
    title: Text
    summary: Text
    pages: tuple[Page, ...]


def in_language(text: Text, language: str) -> str:
    return text.get(language) or next(iter(text.values()), "")


def read_lesson(data: bytes) -> Lesson:
    return build_lesson(parse_lesson(data), pause=lambda: None)


def parse_lesson(data: bytes) -> dict[str, Any]:
    """The file's keys and values, none of them too deep or too large for a message to quote."""
    source = decode(data)
    if _LONG_KEY.search(source):
        raise _too_deep()
    try:
        fields = tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        text = translatable("It is not valid TOML: {reason}")
        if "overwrite" in str(error):
            text = translatable("A key is given twice, or as both text and text.zh: {reason}")
        raise bad_lesson(text, reason=str(error)) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        # Python itself refuses to read a number of thousands of digits.
        raise _too_large() from None
    _check_size(fields, depth=0)
    return fields


def build_lesson(fields: dict[str, Any], pause: Pause) -> Lesson:
    """Runs each page, to find its moments and to check its example."""
    table = LessonTable.parse(fields)
    pages = [Page()]
    for number, page in enumerate(table.page, 1):
        pause()
        try:
            page_table = PageTable.parse(page if isinstance(page, dict) else {})
            pages.append(_build_page(page_table, pages[-1], pause))
        except RefusalError as refusal:
            text = translatable("Page {number}: {reason}")
            raise bad_lesson(text, number=number, reason=refusal.message) from None
    return Lesson(table.title, table.summary, tuple(pages[1:]))


def _check_size(value: object, depth: int) -> None:
    if depth > _MAX_NESTING:
        raise _too_deep()
    if isinstance(value, int) and abs(value) > _MAX_NUMBER:
        raise _too_large()
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_size(inner, depth + 1)


def _too_deep() -> RefusalError:
    text = translatable("It has a key of too many parts, or brackets more than {limit} deep.")
    return bad_lesson(text, limit=_MAX_NESTING)


def _too_large() -> RefusalError:
    return bad_lesson(translatable("It has a number with too many digits. Put text in quotes."))


def _batches(program: Program, pause: Pause) -> Iterator[list[Event]]:
    for batch in Run(program, MAX_PAGE_STEPS).batches(_BATCH_EVENTS):
        pause()
        yield batch


def _build_page(table: PageTable, before: Page, pause: Pause) -> Page:
    page = _with_setting(table, before)
    if table.at is not None:
        page = replace(page, step=_step_of(table.at, page.cursor(pause)))
    if table.compare:
        page = replace(page, compare=_compared_setup(table.compare, page))
    return _with_activity(table, page, pause)


def _with_setting(table: PageTable, before: Page) -> Page:
    """What is not given carries over. A new grid starts with no options."""
    options = {**(before.options if table.grid is None else {}), **table.options}
    page = Page(
        table.text,
        _carried("solver", table.solver, before.solver),
        _carried("grid", table.grid, before.grid),
        {name: value for name, value in options.items() if value},
        before.show if table.show is None else table.show,
        before.switches if table.switches is None else table.switches,
        done=table.done,
    )
    catalogue.taught_puzzle_of(page.solver)
    program = page.program()
    page = replace(page, grid="/".join(program.grid), options=program.settings)
    if (page.solver, page.grid, page.options) != (before.solver, before.grid, before.options):
        return page
    reached = before.question.shown_at if before.question else before.until
    return replace(page, step=reached or before.step)


def _carried(key: str, given: str | None, before: str) -> str:
    if given is None and not before:
        raise not_given(key)
    return before if given is None else given


def _with_activity(table: PageTable, page: Page, pause: Pause) -> Page:
    if table.until is not None:
        until = _step_of(table.until, page.cursor(pause))
        if until <= page.step:
            raise bad_lesson(translatable("until must come after the page's first moment. Set at."))
        return replace(page, until=until)
    if table.ask is not None:
        question = _question(table.ask, page, pause, is_placed=table.at is not None)
        return replace(page, question=question, step=question.step)
    if table.task is not None:
        task = tasks.read_task(table.task, page.puzzle)
        example = _checked(table.example, task, page, pause)
        return replace(page, task=table.task, step=0, example=example)
    if table.hunt and ("bug" not in page.options or "code" not in page.show):
        raise bad_lesson(translatable("A hunt needs a bug, and the code on show."))
    return replace(page, is_hunt=table.hunt)


def _question(kind: str, page: Page, pause: Pause, is_placed: bool) -> Question:
    check_known([kind], catalogue.KIND_NAMES)
    cursor = page.cursor(pause)
    if is_placed:
        question = selection.find_question(cursor, page.puzzle.questions, page.step, kind=kind)
    else:
        cursor.go_to(page.step)
        question = selection.first_of_kind(cursor, page.puzzle.questions, kind)
    if not question:
        text = translatable("The run has no {kind} question here. Choose a moment with at.")
        raise bad_lesson(text, kind=kind)
    return question


def _checked(example: str | None, task: tasks.Task, page: Page, pause: Pause) -> str | None:
    if example is None:
        return None
    program = replace(page, grid=example).program()
    if not tasks.check(task, page.puzzle, program, _batches(program, pause)).passed:
        raise bad_lesson(translatable("The example does not pass the task."))
    return "/".join(program.grid)


def _compared_setup(table: CompareTable, page: Page) -> dict[str, str]:
    solver = page.solver if table.solver is None else table.solver
    options = {name: page.options.get(name, "") for name in ("order", "bug")} | table.options
    catalogue.prepare(solver, page.grid, {name: value for name, value in options.items() if value})
    return {"solver": solver, **options}


def _step_of(moment: str, cursor: TraceCursor) -> int:
    """`call 3` is just after the third call, and `before return 1` just before the first."""
    found = re.fullmatch(r"start|end|(before )?(call|return|path) (\d{1,9})", moment.strip())
    if not found:
        text = translatable(
            "A moment is start, end, call 3, before return 1 or path 2: not {value}."
        )
        raise bad_lesson(text, value=quoted(moment))
    if found[0] == "start":
        return 0
    kind, left = (_LANDMARKS[found[2]], int(found[3])) if found[2] else (events.END, 1)
    while cursor.advance():
        left -= cursor.last[0] == kind
        if left == 0 and cursor.last[:3:2] != (events.END, "step-limit"):
            return cursor.step - bool(found[1])
    text = translatable("The run does not come to {value} within {limit:,} steps.")
    raise bad_lesson(text, value=quoted(moment), limit=MAX_PAGE_STEPS)
