"""A student's program, in either language: reading it, running it, and mending it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from solvers.c import kinds, repair
from solvers.c.errors import CodeError
from solvers.c.unit import Unit, tokens_of, translate
from solvers.i18n import translatable
from solvers.playground.c_program import run_c
from solvers.playground.job import Job
from solvers.playground.project import MAX_CODE_CHARACTERS, Project
from solvers.playground.python import entry
from solvers.playground.python.analysis import read_python
from solvers.playground.python.running import run_python
from solvers.tracing.listing import Listing

MAX_FUNCTIONS = 2000


class NoEntryError(CodeError):
    """Nothing calls the program's functions."""

    def __init__(self, calls: list[str], language: str) -> None:
        self.calls = calls
        text = translatable(
            "Nothing calls these functions: {names}. Say which to call, and with what."
        )
        if language == "c":
            text = translatable("There is no main, only {names}. Say which to call, and with what.")
        super().__init__(0, text, names=", ".join(self.calls))


@dataclass(frozen=True)
class Runnable:
    listing: Listing
    run: Callable[[Job], None]
    """Returns when the job is over, or is waiting for input."""


def read_program(source: str, language: str) -> Runnable:
    return read_project(Project.of_source(source, language))


def read_project(project: Project) -> Runnable:
    project.check_size()
    program = _read(project.code[main_of(project)], project.language)
    if len(program.listing.outline or ()) > MAX_FUNCTIONS:
        text = translatable("A program must have fewer than {limit:,} functions.")
        raise CodeError(0, text, limit=MAX_FUNCTIONS)
    return program


def main_of(project: Project) -> str:
    return project.main if project.main in project.code else next(iter(project.code))


def describe_error(error: CodeError, project: Project) -> dict[str, object]:
    """Where the error is, and what the page can offer to get past it."""
    calls = error.calls if isinstance(error, NoEntryError) else []
    name = main_of(project)
    mended = repair_for(project.files[name], project.language)
    return {
        "file": name,
        "line": error.line,
        "repair": {"name": name, "text": mended} if mended else None,
        "mains": [],
        "calls": calls,
        "suggestion": calls[0] if calls else "",
    }


def with_call(project: Project, call: str) -> tuple[str, str]:
    """The name and the new text of the file that is to make that call."""
    name = main_of(project)
    return name, with_entry(project.code[name], project.language, call)


def _read(source: str, language: str) -> Runnable:
    if language == "c":
        unit = _unit_of(source)
        if "main" not in unit.functions:
            raise (
                NoEntryError(
                    [
                        f"{each.name}({', '.join(each.params)})"
                        for each in unit.listing.outline or ()
                    ],
                    language,
                )
                if unit.functions
                else CodeError(0, translatable("There is no code to run."))
            )
        return Runnable(unit.listing, partial(run_c, unit))
    analysis = read_python(Listing(source, ()))
    if calls := entry.suggested_calls(analysis):
        raise NoEntryError(calls, language)
    return Runnable(analysis.listing, partial(run_python, analysis))


def repair_for(source: str, language: str) -> str | None:
    """A mended copy, if the code looks damaged by copying."""
    if len(source) > MAX_CODE_CHARACTERS:
        return None
    source = re.sub(r"\r\n?", "\n", source)
    mended = repair.without_page_parts(source)
    if language == "c":
        mended = repair.repaired(mended)
    else:
        mended = repair.with_plain_signs(mended, r"#[^\n]*|'{3}[\s\S]*?'{3}|\"{3}[\s\S]*?\"{3}")
    if mended.strip() == source.strip() or (language == "c" and _is_same_c(source, mended)):
        return None
    return mended


def with_entry(source: str, language: str, call: str) -> str:
    """The program with the lines that make that call, and print its result."""
    source, call = source.rstrip("\n"), call.strip().rstrip(";")
    if language != "c":
        return entry.with_call(source, call)
    function = _unit_of(source).functions.get(call.partition("(")[0].strip())
    result = function.result if function else kinds.VOID
    form = (
        "%g"
        if isinstance(result, kinds.Real)
        else "%ld"
        if result in {kinds.LONG, kinds.ULONG}
        else "%d"
    )
    statement = (
        f'printf("{form}\\n", {call})' if isinstance(result, kinds.IntType | kinds.Real) else call
    )
    return f"{source}\n\nint main(void) {{\n    {statement};\n    return 0;\n}}\n"


def _is_same_c(*sources: str) -> bool:
    """A long line that was only laid out anew was not damaged."""
    try:
        first, second = ([token.text for token in tokens_of(each)] for each in sources)
    except (CodeError, RecursionError):
        return False
    return first == second


def _unit_of(source: str) -> Unit:
    return translate(Listing(source, (), language="c"))
