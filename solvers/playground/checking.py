"""Checks a student's solver against the built-in one, on grids from the smallest up."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from solvers import catalogue, standalone
from solvers.c.errors import CodeError
from solvers.i18n import Message, translatable
from solvers.playground.job import Job
from solvers.playground.programs import Runnable, main_of, read_program
from solvers.playground.project import Project, family_of
from solvers.solver_check import GridCase, Outcome
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event
from solvers.tracing.listing import describe
from solvers.tracing.program import Program

_MAX_STEPS = 200_000
_MAX_DEPTH = 200
_FALSE_TEXTS = ("[]", "()", "{}", "''", "0.0", "0", "NULL")
"""How a trace spells the false values that it does not hold as they are."""

CHECKS = {
    solver: solver_check
    for puzzle in catalogue.PUZZLES
    for solver, solver_check in puzzle.checks.items()
}


@dataclass(frozen=True)
class Difference:
    source: str
    """The student's program, on the grid where it differs."""
    reason: Message


def skeleton(solver: str, language: str, hint: str) -> str:
    """A whole program, but for the body of its one function. `hint` is `hint_for` in words."""
    grid, code = catalogue.puzzle_of(solver).presets[0].grid, empty_function(solver, language, hint)
    text = standalone.standalone_program(solver, grid, {"language": language}, code)
    return f"{_comment_mark(language)} exercise: {solver}\n{text}"


def empty_function(solver: str, language: str, hint: str) -> str:
    listing = catalogue.listing_of(solver, {"language": language})
    mark, answers = _comment_mark(language), CHECKS[solver].returns_answer
    ending = (
        ("    return false;\n" * answers + "}")
        if language == "c"
        else "    return False"
        if answers
        else "    pass"
    )
    body = "".join(f"    {mark} {line}\n" for line in _wrapped(hint))
    return f"{listing.source.splitlines()[0]}\n{body}{ending}"


def _comment_mark(language: str) -> str:
    return "//" if language == "c" else "#"


def _wrapped(hint: str) -> list[str]:
    """To fit the editor, where a Chinese character takes two columns."""
    width = 44 if hint.isascii() else 28
    return [line for part in hint.split("\n") for line in textwrap.wrap(part, width)]


def hint_for(solver: str) -> Message:
    return Message(CHECKS[solver].hint)


def check(project: Project) -> Iterator[Difference | None]:
    """Yields once for each grid, and stops at the first difference."""
    source, language = project.files[main_of(project)], project.language
    solver = next((name for name in CHECKS if f"exercise: {name}\n" in source), None)
    if not solver or not standalone.GIVEN.search(source):
        text = translatable(
            "To be checked, a program must keep the exercise's first line "
            "and the two lines around its grid."
        )
        raise CodeError(0, text)
    for case in CHECKS[solver].cases():
        yield (difference := check_case(source, language, solver, case))
        if difference:
            return


def check_case(source: str, language: str, solver: str, case: GridCase) -> Difference | None:
    """Judges the board and the first call's value. What the program prints does not count."""
    solver_check = CHECKS[solver]
    reference = catalogue.prepare(solver_check.reference, *case)
    trial = on_grid(source, language, solver, case)
    outcome, (_, _, status, detail) = outcome_of(read_program(trial, language), reference)
    if status != "done":
        error = detail.get("error", "")
        return Difference(trial, Message("{reason}", {"reason": getattr(error, "message", error)}))
    reason = solver_check.judge(outcome, reference)
    return Difference(trial, reason) if reason else None


def on_grid(source: str, language: str, solver: str, case: GridCase) -> str:
    """A whole program, with that grid in place of its own."""
    reference = CHECKS[solver].reference
    program = catalogue.prepare(reference, *case)
    given = standalone.given_part(reference, program, family_of(language) or language)
    return standalone.GIVEN.sub(lambda _: given, source, count=1)


def outcome_of(program: Runnable, reference: Program) -> tuple[Outcome, Event]:
    """With the run's `end`. The skeleton gave the student the reference's names."""
    trace: list[Event] = []
    board_name = reference.boards[0].name
    job = Job(trace.extend, max_steps=_MAX_STEPS, max_depth=_MAX_DEPTH, pinned_board=board_name)
    program.run(job)
    boards = job.boards.declared
    cursor = TraceCursor({"listing": describe(program.listing), "boards": boards}, [trace])
    named = zip((board["name"] for board in boards), cursor.boards, strict=True)
    outcome = Outcome(next((cells for name, cells in named if name == board_name), []))
    # A solver that was renamed is known by being the outermost call.
    is_renamed = all(each["name"] != reference.entry for each in cursor.listing["functions"])
    lengths: dict[int, int] = {}
    while cursor.advance():
        _note_length(cursor.last, lengths)
        if cursor.last[0] == events.VISIT:
            if cursor.stack[-1].function["name"] == reference.listing.solution:
                outcome.recorded.append([row.copy() for row in outcome.board])
        elif cursor.returned and cursor.returned.is_counted:
            is_first = cursor.depth == 0 if is_renamed else _has_left(cursor, reference.entry)
            if is_first:
                outcome.answers.append(_is_true(cursor.result, lengths))
    return outcome, trace[-1]


def _note_length(event: Event, lengths: dict[int, int]) -> None:
    """Of each object that is false when it is empty, as a record is not."""
    if event[0] == events.NEW and event[3] not in {"record", "variable"}:
        lengths[event[2]] = len(event[4])
    elif event[0] == events.SPLICE and event[2] in lengths:
        lengths[event[2]] += len(event[5]) - event[4]


def _is_true(value: object, lengths: dict[int, int]) -> bool:
    if isinstance(value, dict):
        return lengths.get(value["ref"], 1) > 0
    return bool(value) and value not in _FALSE_TEXTS


def _has_left(cursor: TraceCursor, name: str | None) -> bool:
    """Whether the last event ended the only open call of that function."""
    is_its_return = cursor.returned is not None and cursor.returned.function["name"] == name
    return is_its_return and all(frame.function["name"] != name for frame in cursor.stack)
