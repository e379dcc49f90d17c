"""Reads a lesson file. docs/lessons.md is its contract."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from solvers import catalogue
from solvers.errors import RefusalError, quoted
from solvers.grid_io.decoding import decode
from solvers.i18n import Message, translatable
from solvers.lessons import tasks
from solvers.puzzle import Puzzle
from solvers.questions import selection
from solvers.questions.question import Question
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run

VERSION = 1
PANELS = ("board", "code", "stack", "tree")
MAX_PAGES = 50
MAX_PAGE_STEPS = 100_000

_LANGUAGES = ("en", "zh")
_OPTIONS = (
    *(flag.name for puzzle in catalogue.PUZZLES if puzzle.is_taught for flag in puzzle.run_flags),
    "bug",
)
_ACTIVITIES = ("until", "ask", "task", "hunt")
_PAGE_KEYS = (
    *("text", "done", "grid", "solver", *_OPTIONS, "show", "switches", "at"),
    *(*_ACTIVITIES, "example", "compare"),
)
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
        raise _error(text, reason=str(error)) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        # Python itself refuses to read a number of thousands of digits.
        raise _too_large() from None
    _check_size(fields, depth=0)
    return fields


def build_lesson(fields: dict[str, Any], pause: Pause) -> Lesson:
    """Runs each page, to find its moments and to check its example."""
    if fields.get("version") != VERSION:
        raise _error(translatable("It must begin with: version = {version}"), version=VERSION)
    _only(fields, ("version", "title", "summary", "page"))
    written = fields.get("page")
    if not isinstance(written, list) or not 0 < len(written) <= MAX_PAGES:
        text = translatable("It needs from 1 to {limit} pages, each headed [[page]].")
        raise _error(text, limit=MAX_PAGES)
    pages = [Page()]
    for number, page in enumerate(written, 1):
        pause()
        try:
            pages.append(_read_page(page if isinstance(page, dict) else {}, pages[-1], pause))
        except RefusalError as refusal:
            text = translatable("Page {number}: {reason}")
            raise _error(text, number=number, reason=refusal.message) from None
    summary = _text(fields, "summary") if "summary" in fields else {}
    return Lesson(_text(fields, "title"), summary, tuple(pages[1:]))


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
    return _error(text, limit=_MAX_NESTING)


def _too_large() -> RefusalError:
    return _error(translatable("It has a number with too many digits. Put text in quotes."))


def _batches(program: Program, pause: Pause) -> Iterator[list[Event]]:
    for batch in Run(program, MAX_PAGE_STEPS).batches(_BATCH_EVENTS):
        pause()
        yield batch


def _read_page(fields: dict[str, Any], before: Page, pause: Pause) -> Page:
    _only(fields, _PAGE_KEYS)
    if sum(name in fields for name in _ACTIVITIES) > 1:
        raise _error(translatable("Give only one of: {names}."), names=", ".join(_ACTIVITIES))
    page = _with_setting(fields, before)
    if "at" in fields:
        page = replace(page, step=_step_of(_string(fields, "at"), page.cursor(pause)))
    if "done" in fields:
        if not any(fields.get(name) for name in _ACTIVITIES):
            text = translatable("done is shown after an activity. Give one of: {names}.")
            raise _error(text, names=", ".join(_ACTIVITIES))
        page = replace(page, done=_text(fields, "done"))
    if "compare" in fields:
        page = replace(page, compare=_read_rival(fields["compare"], page))
    return _with_activity(fields, page, pause)


def _with_setting(fields: dict[str, Any], before: Page) -> Page:
    """What is not given carries over. A new grid starts with no options."""
    options = {} if "grid" in fields else dict(before.options)
    options |= {name: _string(fields, name) for name in _OPTIONS if name in fields}
    page = Page(
        _text(fields, "text"),
        _string(fields, "solver", before.solver or None),
        _string(fields, "grid", before.grid or None),
        {name: value for name, value in options.items() if value},
        _some_of(fields, "show", PANELS, before.show),
        _some_of(fields, "switches", tuple(catalogue.SWITCHES), before.switches),
    )
    catalogue.taught_puzzle_of(page.solver)
    program = page.program()
    page = replace(page, grid="/".join(program.grid), options=program.settings)
    if (page.solver, page.grid, page.options) != (before.solver, before.grid, before.options):
        return page
    reached = before.question.shown_at if before.question else before.until
    return replace(page, step=reached or before.step)


def _with_activity(fields: dict[str, Any], page: Page, pause: Pause) -> Page:
    if "until" in fields:
        until = _step_of(_string(fields, "until"), page.cursor(pause))
        if until <= page.step:
            raise _error(translatable("until must come after the page's first moment. Set at."))
        return replace(page, until=until)
    if "ask" in fields:
        question = _question(_string(fields, "ask"), page, pause, is_placed="at" in fields)
        return replace(page, question=question, step=question.step)
    if "task" in fields:
        task = tasks.read_task(fields["task"], page.puzzle)
        example = _string(fields, "example") if "example" in fields else None
        example = _checked(example, task, page, pause)
        return replace(page, task=fields["task"], step=0, example=example)
    if fields.get("hunt") and ("bug" not in page.options or "code" not in page.show):
        raise _error(translatable("A hunt needs a bug, and the code on show."))
    return replace(page, is_hunt=bool(fields.get("hunt")))


def _question(kind: str, page: Page, pause: Pause, is_placed: bool) -> Question:
    _only({kind: None}, catalogue.KIND_NAMES)
    cursor = page.cursor(pause)
    if is_placed:
        question = selection.find_question(cursor, page.puzzle.questions, page.step, kind=kind)
    else:
        cursor.go_to(page.step)
        question = selection.first_of_kind(cursor, page.puzzle.questions, kind)
    if not question:
        text = translatable("The run has no {kind} question here. Choose a moment with at.")
        raise _error(text, kind=kind)
    return question


def _checked(example: str | None, task: tasks.Task, page: Page, pause: Pause) -> str | None:
    if example is None:
        return None
    program = replace(page, grid=example).program()
    if not tasks.check(task, page.puzzle, program, _batches(program, pause)).passed:
        raise _error(translatable("The example does not pass the task."))
    return "/".join(program.grid)


def _read_rival(value: object, page: Page) -> dict[str, str]:
    fields = value if isinstance(value, dict) else {"compare": value}
    _only(fields, ("solver", "order", "bug"))
    rival = {"solver": page.solver} | {
        name: page.options.get(name, "") for name in ("order", "bug")
    }
    rival |= {name: _string(fields, name) for name in fields}
    options = {name: value for name, value in rival.items() if name != "solver" and value}
    catalogue.prepare(rival["solver"], page.grid, options)
    return rival


def _step_of(moment: str, cursor: TraceCursor) -> int:
    """`call 3` is just after the third call, and `before return 1` just before the first."""
    found = re.fullmatch(r"start|end|(before )?(call|return|path) (\d{1,9})", moment.strip())
    if not found:
        text = translatable(
            "A moment is start, end, call 3, before return 1 or path 2: not {value}."
        )
        raise _error(text, value=quoted(moment))
    if found[0] == "start":
        return 0
    kind, left = (_LANDMARKS[found[2]], int(found[3])) if found[2] else (events.END, 1)
    while cursor.advance():
        left -= cursor.last[0] == kind
        if left == 0 and cursor.last[:3:2] != (events.END, "step-limit"):
            return cursor.step - bool(found[1])
    text = translatable("The run does not come to {value} within {limit:,} steps.")
    raise _error(text, value=quoted(moment), limit=MAX_PAGE_STEPS)


def _only(fields: Mapping[str, object], known: tuple[str, ...]) -> None:
    for name in fields:
        if name not in known:
            text = translatable("{value} is not known here. Choose from: {names}.")
            raise _error(text, value=quoted(name), names=", ".join(known))


def _string(fields: Mapping[str, object], name: str, usual: str | None = None) -> str:
    value = fields.get(name, usual)
    if not isinstance(value, str):
        raise _error(translatable("{setting} must be given, as text in quotes."), setting=name)
    return value


def _text(fields: Mapping[str, object], name: str) -> Text:
    value = fields.get(name)
    if isinstance(value, dict) and value:
        # zh-CN is zh.
        texts = {re.split("[-_]", tag.lower())[0]: _string(value, tag).strip() for tag in value}
        _only(texts, _LANGUAGES)
        return texts
    return {"": _string(fields, name).strip()}


def _some_of(
    fields: Mapping[str, object], name: str, known: tuple[str, ...], usual: tuple[str, ...]
) -> tuple[str, ...]:
    value = fields.get(name, list(usual))
    chosen = tuple(map(str, value)) if isinstance(value, list) else (str(value),)
    _only(dict.fromkeys(chosen), known)
    return chosen


def _error(text: str, **params: str | int | Message) -> RefusalError:
    return RefusalError("bad-lesson", text, **params)
