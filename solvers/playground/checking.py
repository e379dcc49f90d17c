"""Checks a student's solver against the built-in one, on grids from the smallest up."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from solvers import catalogue, standalone
from solvers.c.errors import CodeError
from solvers.exercise import Attempt, Case
from solvers.i18n import Message, translatable
from solvers.playground.job import Job
from solvers.playground.programs import read_program
from solvers.tracing import events
from solvers.tracing.events import Event
from solvers.tracing.program import Program

_MAX_STEPS = 200_000
_MAX_DEPTH = 200
_FALSE_TEXTS = ("[]", "()", "{}", "''", "0.0", "0", "NULL")
"""How a trace spells the false values that it does not hold as they are."""

EXERCISES = {
    solver: exercise
    for puzzle in catalogue.PUZZLES
    for solver, exercise in puzzle.exercises.items()
}


@dataclass(frozen=True)
class Difference:
    source: str
    """The student's program, on the grid where it differs."""
    reason: Message


def skeleton(solver: str, language: str, hint: str) -> str:
    """A whole program, but for the body of its one function. `hint` is `hint_for` in words."""
    puzzle = catalogue.puzzle_of(solver)
    listing = catalogue.listing_of(solver, {"language": language})
    mark, answers = "//" if language == "c" else "#", EXERCISES[solver].returns_answer
    ending = (
        ("    return false;\n" * answers + "}")
        if language == "c"
        else "    return False"
        if answers
        else "    pass"
    )
    body = "".join(f"    {mark} {line}\n" for line in _wrapped(hint))
    code = f"{listing.source.splitlines()[0]}\n{body}{ending}"
    text = standalone.standalone_program(
        solver, puzzle.presets[0].grid, {"language": language}, code
    )
    return f"{mark} exercise: {solver}\n{text}"


def _wrapped(hint: str) -> list[str]:
    """To fit the editor, where a Chinese character takes two columns."""
    width = 44 if hint.isascii() else 28
    return [line for part in hint.split("\n") for line in textwrap.wrap(part, width)]


def hint_for(solver: str) -> Message:
    return Message(EXERCISES[solver].hint)


def check(source: str, language: str) -> Iterator[Difference | None]:
    """Yields once for each grid, and stops at the first difference."""
    solver = next((name for name in EXERCISES if f"exercise: {name}\n" in source), None)
    if not solver or not standalone.GIVEN.search(source):
        text = translatable(
            "To be checked, a program must keep the exercise's first line "
            "and the two lines around its grid."
        )
        raise CodeError(0, text)
    for case in EXERCISES[solver].cases():
        yield (difference := check_case(source, language, solver, case))
        if difference:
            return


def check_case(source: str, language: str, solver: str, case: Case) -> Difference | None:
    """Judges the board and the first call's value. What the program prints does not count."""
    exercise = EXERCISES[solver]
    reference = catalogue.prepare(exercise.reference, *case)
    given = standalone.given_part(exercise.reference, reference, language)
    trial = standalone.GIVEN.sub(lambda _: given, source, count=1)
    attempt, (_, _, status, detail) = _run(trial, language, reference)
    if status != "done":
        error = detail.get("error", "")
        return Difference(trial, Message("{reason}", {"reason": getattr(error, "message", error)}))
    reason = exercise.judge(attempt, reference)
    return Difference(trial, reason) if reason else None


def _run(source: str, language: str, reference: Program) -> tuple[Attempt, Event]:
    """With the run's `end`. The skeleton gave the student the reference's names."""
    trace: list[Event] = []
    board_name = reference.boards[0].name
    job = Job(trace.extend, max_steps=_MAX_STEPS, max_depth=_MAX_DEPTH, pinned_board=board_name)
    program = read_program(source, language)
    program.run(job)
    names = [function.name for function in program.listing.outline or ()]
    boards = [[row.copy() for row in board["cells"]] for board in job.boards.declared]
    number = next(
        (n for n, each in enumerate(job.boards.declared) if each["name"] == board_name), -1
    )
    attempt = Attempt(boards[number] if number >= 0 else [])
    solver_name = reference.entry if reference.entry in names else None
    stack: list[str] = []
    for kind, _, *fields in trace:
        if kind == events.WRITE:
            board, i, j, _, value = fields
            boards[board][i][j] = value
        elif kind == events.VISIT:
            stack.append(names[fields[0]])
            if stack[-1] == reference.listing.solution:
                attempt.recorded.append([row.copy() for row in attempt.board])
        elif kind == events.BACKTRACK:
            name = stack.pop()
            # A solver that was renamed is known by being the outermost call.
            if name not in stack and (name == solver_name if solver_name else not stack):
                attempt.answers.append(bool(fields[0]) and fields[0] not in _FALSE_TEXTS)
    return attempt, trace[-1]
