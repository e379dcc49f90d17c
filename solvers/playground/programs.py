"""A student's program, in any language: reading it, and choosing where it starts.

Each language's modules are imported only for its programs, which shortens the first run.
"""
# ruff: noqa: PLC0415

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from solvers.c.errors import CodeError
from solvers.i18n import translatable
from solvers.playground.job import Job
from solvers.playground.project import Project
from solvers.tracing.listing import Listing

if TYPE_CHECKING:
    from solvers.c.unit import Unit

MAX_FUNCTIONS = 2000


class NoEntryError(CodeError):
    """Nothing calls the program's functions. `calls` are suggestions, the best first."""

    def __init__(self, calls: list[str], language: str) -> None:
        self.calls = calls
        text = translatable(
            "Nothing calls these functions: {names}. Say which to call, and with what."
        )
        if language == "c":
            text = translatable("There is no main, only {names}. Say which to call, and with what.")
        super().__init__(0, text, names=", ".join(calls))


class SeveralMainsError(CodeError):
    def __init__(self, names: list[str]) -> None:
        self.names = names
        text = translatable("Several files could start the program: {names}. Say which.")
        super().__init__(0, text, names=", ".join(names))


@dataclass(frozen=True)
class Runnable:
    listing: Listing
    run: Callable[[Job], None]
    """Returns when the job is over, or is waiting for input."""


def read_program(source: str, language: str) -> Runnable:
    return read_project(Project.of_source(source, language))


def read_project(project: Project) -> Runnable:
    """The line of a `CodeError` is one of `project.listing`."""
    project.check_size()
    program = _read_c(project) if project.family == "c" else _read_python(project)
    if len(program.listing.outline or ()) > MAX_FUNCTIONS:
        text = translatable("A program must have fewer than {limit:,} functions.")
        raise CodeError(0, text, limit=MAX_FUNCTIONS)
    return program


def main_of(project: Project) -> str:
    """The file that starts the program, or that a call is to be added to."""
    project.check_size()
    if len(project.code) == 1:
        return next(iter(project.code))
    if project.family == "c":
        from solvers.c.unit import mains_in as c_mains_in

        units = [name for name in project.code if not name.lower().endswith((".h", ".hpp"))]
        mains = c_mains_in(project.listing) or units[-1:] or list(project.code)[-1:]
    else:
        from solvers.playground.python.entry import mains_in

        mains = [project.main] if project.main in project.code else mains_in(project.listing)
    if project.main in mains:
        return str(project.main)
    if len(mains) > 1:
        raise SeveralMainsError(mains)
    return mains[0]


def _read_c(project: Project) -> Runnable:
    from solvers.playground.c_program import run_c

    unit = translated(project)
    if not unit.functions:
        raise CodeError(0, translatable("There is no code to run."))
    if "main" not in unit.functions:
        raise NoEntryError(_calls_for(unit, project), "c")
    return Runnable(unit.listing, partial(run_c, unit))


def _calls_for(unit: "Unit", project: Project) -> list[str]:
    if project.language == "cpp":
        from solvers.playground.cpp.reading import calls_for

        return calls_for(unit)
    from solvers.playground.c_calls import suggested_calls

    return suggested_calls(unit)


def translated(project: Project) -> "Unit":
    """Of a program in C or C++."""
    if project.language == "cpp":
        from solvers.playground.cpp.reading import translate_either

        return translate_either(project.listing, main_of(project))
    from solvers.c.unit import translate

    return translate(project.listing, main=main_of(project))


def _read_python(project: Project) -> Runnable:
    from solvers.playground.python.analysis import read_python
    from solvers.playground.python.entry import suggested_calls
    from solvers.playground.python.running import run_python

    analysis = read_python(project.listing, main_of(project))
    if calls := suggested_calls(analysis):
        raise NoEntryError(calls, "python")
    return Runnable(analysis.listing, partial(run_python, analysis))


def with_call(project: Project, call: str) -> tuple[str, str]:
    """The main file's name, and its text with lines that make that call and print the result."""
    name = main_of(project)
    if project.family == "c":
        if project.language == "cpp":
            from solvers.playground.cpp.reading import main_for
        else:
            from solvers.playground.c_calls import main_for
        return name, f"{project.code[name]}\n\n{main_for(translated(project), call)}"
    from solvers.playground.python import entry

    return name, entry.with_call(project.code[name], call)


def with_entry(source: str, language: str, call: str) -> str:
    return with_call(Project.of_source(source, language), call)[1]


def describe_error(error: CodeError, project: Project) -> dict[str, object]:
    """Where the error is, and what the page can offer to get past it."""
    calls = error.calls if isinstance(error, NoEntryError) else []
    mains = error.names if isinstance(error, SeveralMainsError) else []
    file, line = project.listing.position(error.line)
    repair = None if mains else repair_of(project, file)
    return {
        "file": file,
        "line": line,
        "repair": repair and {"name": repair[0], "text": repair[1]},
        "mains": mains,
        "calls": calls,
        "suggestion": calls[0] if calls else "",
    }


def repair_of(project: Project, blamed: str | None) -> tuple[str, str] | None:
    """A damaged file's name and its mended text: the blamed file's, if it is one of them."""
    from solvers.playground.mending import repair_for

    if project.is_too_long:
        return None
    for name in sorted(project.code, key=lambda each: each != blamed):
        if mended := repair_for(project.files[name], project.family):
            return name, mended
    return None
