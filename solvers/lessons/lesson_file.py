"""Reads a lesson file, once for each programming language. docs/lessons.md is its contract."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.lessons.code_languages import language_of_source, page_in
from solvers.lessons.lesson_schema import LessonTable, PageTable, ReleasedPageTable, bad_lesson
from solvers.lessons.lesson_toml import parse_lesson
from solvers.lessons.page import BasePage, Text
from solvers.lessons.program_page import ProgramPage, build_program_page
from solvers.lessons.solver_page import Pause, SolverPage, build_solver_page

Page = SolverPage | ProgramPage


@dataclass(frozen=True)
class Lesson:
    title: Text
    summary: Text
    versions: Mapping[str, tuple[Page, ...]]
    """The pages, by the programming language that the reader has chosen. It may have only one."""

    @property
    def pages(self) -> tuple[Page, ...]:
        return next(iter(self.versions.values()))


def read_lesson(data: bytes) -> Lesson:
    return build_lesson(parse_lesson(data), pause=lambda: None)


def build_lesson(fields: dict[str, Any], pause: Pause) -> Lesson:
    table = LessonTable.parse(fields)
    versions: dict[str, tuple[Page, ...]] = {}
    for language in table.code_languages:
        first = next(iter(versions.values()), None)
        pages: list[Page] = []
        for number, given in enumerate(table.page, 1):
            pause()
            try:
                before = pages[-1] if pages else BasePage()
                page = _build_page(table, given, before, language, pause)
                _check_alike(page, first[number - 1] if first else page)
            except RefusalError as refusal:
                text = translatable("Page {number}: {reason}")
                if first:
                    text = translatable("Page {number}, in C: {reason}")
                raise bad_lesson(text, number=number, reason=refusal.message) from None
            pages.append(page)
        versions[language] = tuple(pages)
    return Lesson(table.title, table.summary, versions)


def puzzle_name(page: Page) -> str:
    """A program's is the name of its display, as in a trace file."""
    return page.puzzle.name if isinstance(page, SolverPage) else "code"


def _build_page(
    lesson: LessonTable, given: object, before: BasePage, language: str, pause: Pause
) -> Page:
    fields = given if isinstance(given, dict) else {}
    if lesson.version == 1:
        return build_solver_page(ReleasedPageTable.parse(fields), before, language, pause)
    goes_on = isinstance(before, ProgramPage) and not {"solver", "program", "source"} & set(fields)
    if goes_on:
        language = before.code_language
    elif "source" in fields:
        language = language_of_source(fields["source"], language) or lesson.language or ""
        if not language:
            raise bad_lesson(
                translatable("Give the program as source.python, source.c or source.cpp.")
            )
    table = PageTable.parse(page_in(fields, language))
    if goes_on or table.names_program:
        return build_program_page(table, before, language)
    return build_solver_page(table, before, language, pause)


def _check_alike(page: Page, other: Page) -> None:
    """The server chooses a page's tools before it knows the reader's programming language."""
    if puzzle_name(page) != puzzle_name(other):
        raise bad_lesson(translatable("A page must show the same puzzle in Python and in C."))
