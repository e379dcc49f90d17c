"""A lesson as its page is given it. static/src/features/lessons/plan.ts has the shape."""

from dataclasses import asdict

from solvers import catalogue
from solvers.examples.index import EXAMPLES
from solvers.exercises.built_in import EXERCISES
from solvers.lessons.hunts import describe_bug
from solvers.lessons.lesson_file import Lesson, Page, puzzle_name
from solvers.lessons.page import Text, TypedQuestion, in_language
from solvers.lessons.program_page import ProgramPage
from solvers.lessons.solver_page import SolverPage
from webapp.common import i18n
from webapp.common.recordings import traces_of
from webapp.playground import runtime


def describe_lesson(lesson: Lesson, name: str, following: str | None) -> dict[str, object]:
    """With its pages in each programming language, since only the browser knows the reader's."""
    return {
        "name": name,
        "title": _localized(lesson.title),
        "next": following,
        "exercise": next((each.name for each in EXERCISES.values() if each.lesson == name), None),
        "versions": {
            language: [_describe_page(page) for page in pages]
            for language, pages in lesson.versions.items()
        },
    }


def program_config(lesson: Lesson) -> dict[str, object]:
    """Its examples' recorded runs, and what the worker needs if a page has its own source."""
    versions = lesson.versions.values()
    pages = [page for version in versions for page in version if isinstance(page, ProgramPage)]
    worker = None
    if any(page.source for page in pages):
        messages = i18n.browser_catalogue(i18n.current(), "worker")
        worker = {"runtime": runtime.describe(), "catalogue": messages}
    names = {page.example for page in pages if page.example}
    return {"traces": {name: traces_of(EXAMPLES[name]) for name in sorted(names)}, "worker": worker}


def _localized(text: Text) -> str:
    return in_language(text, i18n.current())


def _describe_page(page: Page) -> dict[str, object]:
    own = _describe_solver(page) if isinstance(page, SolverPage) else _describe_program(page)
    return own | {
        "puzzle": puzzle_name(page),
        "language": page.code_language,
        "text": _localized(page.text),
        "done": _localized(page.done),
        "show": page.show,
        "switches": page.switches,
        "typed": page.typed and _describe_typed(page.typed),
    }


def _describe_solver(page: SolverPage) -> dict[str, object]:
    bug = catalogue.bug_of(page.solver, page.options) if page.is_hunt else None
    plain = ("solver", "grid", "options", "step", "until", "task", "example", "compare")
    return {name: getattr(page, name) for name in plain} | {
        "question": page.question and page.question.describe(i18n.localize),
        "hunt": bug and describe_bug(bug, page.solver, page.options, i18n.localize),
    }


def _describe_program(page: ProgramPage) -> dict[str, object]:
    return {
        "example": page.example,
        "source": page.source,
        "input": page.input,
        "at": page.at and asdict(page.at),
        "until": page.until and asdict(page.until),
        "ask": page.ask,
    }


def _describe_typed(question: TypedQuestion) -> dict[str, object]:
    return {
        "prompt": _localized(question.prompt),
        "choices": [_localized(choice) for choice in question.choices],
        "answer": question.answer,
        "hint": _localized(question.hint),
        "reason": _localized(question.reason),
    }
