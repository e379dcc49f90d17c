"""A page that shows a built-in solver. It is run, to find its moments and check its example."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from solvers import catalogue
from solvers.i18n import translatable
from solvers.lessons import tasks
from solvers.lessons.lesson_schema import (
    CompareTable,
    PageTable,
    bad_lesson,
    check_known,
    not_given,
)
from solvers.lessons.moments import MAX_PAGE_STEPS, step_of
from solvers.lessons.page import BasePage, shared_fields
from solvers.puzzle import Puzzle
from solvers.questions import selection
from solvers.questions.question import Question
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run

_BATCH_EVENTS = 1000

Pause = Callable[[], None]
"""Called between short stretches of work, so that a server can do other things."""


@dataclass(frozen=True)
class SolverPage(BasePage):
    solver: str = ""
    grid: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    step: int = 0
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


def _batches(program: Program, pause: Pause) -> Iterator[list[Event]]:
    for batch in Run(program, MAX_PAGE_STEPS).batches(_BATCH_EVENTS):
        pause()
        yield batch


def build_solver_page(
    table: PageTable, before: BasePage, language: str, pause: Pause
) -> SolverPage:
    if table.input is not None:
        raise bad_lesson(translatable("input is only for a program that is given as source."))
    if not isinstance(before, SolverPage):
        before = SolverPage(show=before.show, switches=before.switches)
    page = _with_setting(table, before, language)
    if table.at is not None:
        page = replace(page, step=step_of(table.at, page.cursor(pause)))
    if table.compare:
        page = replace(page, compare=_compared_setup(table.compare, page))
    return _with_activity(table, page, pause)


def _with_setting(table: PageTable, before: SolverPage, language: str) -> SolverPage:
    """What is not given carries over. A new grid starts with no options."""
    options = {**(before.options if table.grid is None else {}), **table.options}
    options["language"] = "c" if language == "c" else ""
    page = SolverPage(
        **shared_fields(table, before),
        code_language=language,
        solver=_carried("solver", table.solver, before.solver),
        grid=_carried("grid", table.grid, before.grid),
        options={name: value for name, value in options.items() if value},
    )
    # A stack or a queue can be watched, though it has no calls to ask about.
    if table.ask or table.task is not None or table.hunt or not page.puzzle.is_taught:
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


def _with_activity(table: PageTable, page: SolverPage, pause: Pause) -> SolverPage:
    if table.until is not None:
        until = step_of(table.until, page.cursor(pause))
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


def _question(kind: str, page: SolverPage, pause: Pause, is_placed: bool) -> Question:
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


def _checked(example: str | None, task: tasks.Task, page: SolverPage, pause: Pause) -> str | None:
    if example is None:
        return None
    program = replace(page, grid=example).program()
    if not tasks.check(task, page.puzzle, program, _batches(program, pause)).passed:
        raise bad_lesson(translatable("The example does not pass the task."))
    return "/".join(program.grid)


def _compared_setup(table: CompareTable, page: SolverPage) -> dict[str, str]:
    solver = page.solver if table.solver is None else table.solver
    options = {name: page.options.get(name, "") for name in ("order", "bug")} | table.options
    catalogue.prepare(solver, page.grid, {name: value for name, value in options.items() if value})
    return {"solver": solver, **options}
