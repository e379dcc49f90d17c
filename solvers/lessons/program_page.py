"""A page that shows a program. The server never runs it, so the browser finds its moments."""

from dataclasses import dataclass

from solvers import catalogue
from solvers.examples.index import EXAMPLES
from solvers.i18n import translatable
from solvers.lessons.lesson_schema import PageTable, bad_lesson, check_known
from solvers.lessons.moments import Moment, read_moment
from solvers.lessons.page import BasePage, shared_fields

KIND_NAMES = (
    *catalogue.KIND_NAMES,
    *("next-call", "next-output", "call-count", "base-case", "array"),
)
"""As in static/src/features/questions/."""

MAX_SOURCE_CHARACTERS = 20_000

_FOR_SOLVERS = ("grid", "solver", "task", "hunt", "compare")


@dataclass(frozen=True)
class ProgramPage(BasePage):
    example: str = ""
    """The name of a recorded example, if there is no `source`."""
    source: str = ""
    input: str = ""
    at: Moment | None = None
    until: Moment | None = None
    ask: str | None = None


def build_program_page(table: PageTable, before: BasePage, language: str) -> ProgramPage:
    for key in (*_FOR_SOLVERS, *table.options):
        if key in table.model_fields_set:
            text = translatable("{setting} is for a page with a solver, not with a program.")
            raise bad_lesson(text, setting=key)
    if table.ask is not None:
        check_known([table.ask], KIND_NAMES)
    example, source, given = _program_of(table, before)
    return ProgramPage(
        **shared_fields(table, before),
        code_language=language,
        example=example,
        source=source,
        input=given,
        at=None if table.at is None else read_moment(table.at, is_program=True),
        until=None if table.until is None else read_moment(table.until, is_program=True),
        ask=table.ask,
    )


def _program_of(table: PageTable, before: BasePage) -> tuple[str, str, str]:
    """The example's name, the source and the input. What is not given carries over."""
    kept = before if isinstance(before, ProgramPage) and not table.names_program else ProgramPage()
    example, source = table.program or kept.example, table.source or kept.source
    given = kept.input if table.input is None else table.input
    if table.program is not None and table.source is not None:
        raise bad_lesson(translatable("Give only one of: {names}."), names="program, source")
    if table.program is not None:
        check_known([table.program], EXAMPLES)
    elif not example and not 0 < len(source.strip()) <= MAX_SOURCE_CHARACTERS:
        text = translatable("source must hold a program of at most {limit:,} characters.")
        raise bad_lesson(text, limit=MAX_SOURCE_CHARACTERS)
    if example and given:
        raise bad_lesson(translatable("input is only for a program that is given as source."))
    return example, source, given
