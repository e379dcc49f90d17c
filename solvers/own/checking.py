"""Checks a student's solver against the built-in one, on grids from the smallest up."""

import random
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from solvers import catalogue, whole
from solvers.c.faults import CodeError
from solvers.messages import Message, translatable
from solvers.own.job import Job
from solvers.own.programs import read_program
from solvers.tracing import events
from solvers.tracing.events import Event
from solvers.tracing.outcome import Outcome
from solvers.tracing.tracer import Run

_MAZES = (
    "$ SE ES S/E E/S S#E S.E S#/#E S./.E E./.S S../.#./..E .#./S#E/.#. .S./.##/..E E../##./S.."
).split()
_FIELDS = ". * .. .* ./. ../.* ... ..* .../.../... ..*/.../*.* .*./**./... ..*./..*./..*.".split()
_MOST_STEPS = 200_000
_MOST_DEPTH = 200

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
    text = whole.whole_program(solver, puzzle.presets[0].grid, {"language": language}, code)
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
    if not solver or not whole.GIVEN.search(source):
        text = translatable(
            "To be checked, a program must keep the exercise's first line "
            "and the two lines around its grid."
        )
        raise CodeError(0, text)
    for grid, options in _grids(solver):
        program = catalogue.prepare(solver, grid, options)
        given = whole.given_part(program, language)
        trial = whole.GIVEN.sub(lambda _, given=given: given, source, count=1)  # type: ignore[misc]
        printed, end = _run(trial, language)
        reason = (
            Message("{reason}", {"reason": getattr(end[3].get("error"), "message", "")})
            if end[2] != "done"
            else _compare(solver, grid, options, printed)
        )
        yield Difference(trial, reason) if reason else None
        if reason:
            return


def _grids(solver: str) -> list[tuple[str, dict[str, str]]]:
    dice, puzzle = random.Random(7), catalogue.puzzle_of(solver)  # noqa: S311
    is_maze = puzzle.draw_path is not None
    grids = [*(_MAZES if is_maze else _FIELDS), puzzle.presets[0].grid]
    for rows, cols in [(2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4), (4, 5)] * 2:
        cells = dice.choices(
            ".#" if is_maze else ".*", (3, 1) if is_maze else (6, 1), k=rows * cols
        )
        for place, end in zip(dice.sample(range(rows * cols), 2), "SE" * is_maze, strict=False):
            cells[place] = end
        grids.append("/".join("".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)))
    grids.sort(key=lambda grid: len(grid.replace("/", "")))
    if is_maze:
        return [(grid, {}) for grid in grids]
    corners = [(grid, f"{grid.count('/')},{len(grid.split('/')[0]) - 1}") for grid in grids]
    return [
        (grid, {"click": click}) for grid, last in corners for click in dict.fromkeys(("0,0", last))
    ]


def _run(source: str, language: str) -> tuple[list[str], Event]:
    seen: list[Event] = []
    read_program(source, language).run(
        Job(seen.extend, max_steps=_MOST_STEPS, max_depth=_MOST_DEPTH)
    )
    return "".join(event[2] for event in seen if event[0] == events.OUTPUT).split("\n"), seen[-1]


def _compare(solver: str, grid: str, options: dict[str, str], printed: list[str]) -> Message | None:
    """Any order of directions is as right as the built-in one's."""
    program = catalogue.prepare("reveal" if solver == "reveal" else "all-paths", grid, options)
    outcome = Outcome(program)
    paths = [sorted(path) for path in outcome.follow(Run(program).batches())]
    if draw_board := catalogue.puzzle_of(solver).draw_board:
        rows = ["".join(line.split()[1:]) for line in printed if line.startswith("Row:")]
        facts = {"yours": " / ".join(rows), "ours": " / ".join(draw_board(outcome.boards))}
        text = translatable("Yours leaves the board as {yours}, and the built-in solver as {ours}.")
        return Message(text, facts) if facts["yours"] != facts["ours"] else None
    pictures = (
        printed[n + 1 : n + 1 + len(program.grid)]
        for n, line in enumerate(printed)
        if line.startswith("Path ") and line.endswith(":")
    )
    found = [
        [(i, j) for i, row in enumerate(each) for j, mark in enumerate(row) if mark == "o"]
        for each in pictures
    ]
    wanted = len(paths) if solver == "all-paths" else min(len(paths), 1)
    if len(found) != wanted:
        text = translatable("Paths found by yours: {yours}. By the built-in solver: {ours}.")
        return Message(text, {"yours": len(found), "ours": wanted})
    if any(found.count(cells) > paths.count(cells) for cells in found):
        return Message(
            translatable(
                "At record_path(), the cells marked 1 are not a path from the start to the goal."
            )
        )
    if solver == "first-path" and ("Answer: a path." in printed) != bool(paths):
        return Message(translatable("Your first call returns the wrong answer."))
    return None
