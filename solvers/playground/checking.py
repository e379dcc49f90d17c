"""Checks a student's solver against the built-in one, on grids from the smallest up."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from solvers import catalogue, standalone
from solvers.c.errors import CodeError
from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.maze.rules import PATH
from solvers.mines.programs.given import HIDDEN, MINE
from solvers.playground.boards import CHARACTER, Cells
from solvers.playground.check_grids import Case, cases_for
from solvers.playground.job import Job
from solvers.playground.programs import read_program
from solvers.tracing import events
from solvers.tracing.events import Event
from solvers.tracing.outcome import Outcome
from solvers.tracing.tracer import Run

_MAX_STEPS = 200_000
_MAX_DEPTH = 200
_FALSE_TEXTS = ("[]", "()", "{}", "''", "0.0", "0", "NULL")
"""How a trace spells the false values that it does not hold as they are."""

_HINTS = {
    "all-paths": translatable(
        "Find every path from (i, j) to the goal. In maze, 0 is open and 2 is a wall.\n"
        "Mark a cell with 1 while you are on it, and call record_path() at the goal."
    ),
    "first-path": translatable(
        "Find one path from (i, j) to the goal, and return whether there is one.\n"
        "In maze, 0 is open and 2 is a wall. Mark a cell with 1 while you are on it,\n"
        "and call record_path() at the goal."
    ),
    "reveal": translatable(
        "Open the cell (i, j): put MINE into shown, or else the number of mines around it.\n"
        "If that number is 0, open its neighbours too. In mines, 1 is a mine."
    ),
}
EXERCISES = tuple(_HINTS)


@dataclass(frozen=True)
class Difference:
    source: str
    """The student's program, on the grid where it differs."""
    reason: Message


@dataclass
class _Result:
    """What a student's solver did on one grid."""

    end: Event
    board: Cells
    paths: list[list[Cell]] = field(default_factory=list)
    """The cells that were marked at each call of `record_path`."""
    answers: list[bool] = field(default_factory=list)
    """What each first call returned."""


def skeleton(solver: str, language: str, hint: str) -> str:
    """A whole program, but for the body of its one function. `hint` is `hint_for` in words."""
    puzzle = catalogue.puzzle_of(solver)
    listing = catalogue.listing_of(solver, {"language": language})
    mark, answers = "//" if language == "c" else "#", solver == "first-path"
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
    return Message(_HINTS[solver])


def check(source: str, language: str) -> Iterator[Difference | None]:
    """Yields once for each grid, and stops at the first difference."""
    solver = next((name for name in EXERCISES if f"exercise: {name}\n" in source), None)
    if not solver or not standalone.GIVEN.search(source):
        text = translatable(
            "To be checked, a program must keep the exercise's first line "
            "and the two lines around its grid."
        )
        raise CodeError(0, text)
    for case in cases_for(solver):
        yield (difference := check_case(source, language, solver, case))
        if difference:
            return


def check_case(source: str, language: str, solver: str, case: Case) -> Difference | None:
    """Judges the board and the first call's value. What the program prints does not count."""
    program = catalogue.prepare("reveal" if solver == "reveal" else "all-paths", *case)
    given = standalone.given_part(program, language)
    trial = standalone.GIVEN.sub(lambda _: given, source, count=1)
    result = _run(trial, language, program.boards[0].name)
    expected = Outcome(program)
    paths = [sorted(path) for path in expected.follow(Run(program).batches())]
    if result.end[2] != "done":
        error = result.end[3].get("error", "")
        reason: Message | None = Message("{reason}", {"reason": getattr(error, "message", error)})
    elif solver == "reveal":
        reason = _compare_boards(result.board, expected.boards[0])
    else:
        reason = _compare_paths(solver, result, paths)
    return Difference(trial, reason) if reason else None


def _run(source: str, language: str, board_name: str) -> _Result:
    trace: list[Event] = []
    job = Job(trace.extend, max_steps=_MAX_STEPS, max_depth=_MAX_DEPTH, pinned_board=board_name)
    program = read_program(source, language)
    program.run(job)
    names = [function.name for function in program.listing.outline or ()]
    boards = [[row.copy() for row in board["cells"]] for board in job.boards.declared]
    number = next(
        (n for n, each in enumerate(job.boards.declared) if each["name"] == board_name), -1
    )
    result = _Result(trace[-1], boards[number] if number >= 0 else [])
    solver_name = "visit" if "visit" in names else None
    stack: list[str] = []
    for kind, _, *fields in trace:
        if kind == events.WRITE:
            board, i, j, _, value = fields
            boards[board][i][j] = value
        elif kind == events.VISIT:
            stack.append(names[fields[0]])
            if stack[-1] == "record_path":
                result.paths.append(_marked_cells(result.board))
        elif kind == events.BACKTRACK:
            name = stack.pop()
            # A solver that was renamed is known by being the outermost call.
            if name not in stack and (name == solver_name if solver_name else not stack):
                result.answers.append(bool(fields[0]) and fields[0] not in _FALSE_TEXTS)
    return result


def _marked_cells(board: Cells) -> list[Cell]:
    return [(i, j) for i, row in enumerate(board) for j, cell in enumerate(row) if cell == PATH]


def _compare_boards(yours: Cells, ours: Cells) -> Message | None:
    text = translatable("Yours leaves the board as {yours}, and the built-in solver as {ours}.")
    return (
        Message(text, {"yours": _spelled(yours), "ours": _spelled(ours)}) if yours != ours else None
    )


def _spelled(shown: Cells) -> str:
    return " / ".join("".join(map(_spelled_cell, row)) for row in shown)


def _spelled_cell(value: int) -> str:
    """A program may put anything in its board. What is no cell of the game is bracketed."""
    if value >= CHARACTER:
        return f"[{chr(value - CHARACTER)!r}]"
    return {HIDDEN: "?", MINE: "*"}.get(value) or (str(value) if 0 <= value <= 8 else f"[{value}]")


def _compare_paths(solver: str, result: _Result, paths: list[list[Cell]]) -> Message | None:
    """Any order of directions is as right as the built-in one's."""
    found = result.paths
    wanted = len(paths) if solver == "all-paths" else min(len(paths), 1)
    if len(found) != wanted:
        text = translatable("Paths found by yours: {yours}. By the built-in solver: {ours}.")
        return Message(text, {"yours": len(found), "ours": wanted})
    if any(cells not in paths for cells in found):
        return Message(
            translatable(
                "At record_path(), the cells marked 1 are not a path from the start to the goal."
            )
        )
    if any(found.count(cells) > paths.count(cells) for cells in found):
        return Message(translatable("Yours records one path twice, and misses another."))
    if solver == "first-path" and result.answers[:1] != [bool(paths)]:
        return Message(translatable("Your first call returns the wrong answer."))
    return None
