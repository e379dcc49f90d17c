"""`recursion-lab solve`. Solutions are printed as they are found, since there may be millions."""

import argparse
import json
import sys
from collections.abc import Iterable
from contextlib import nullcontext

from solvers import catalogue
from solvers.i18n import Message, translatable
from solvers.puzzle.command import Result
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event, localize_ending
from solvers.tracing.program import Program
from solvers.tracing.trace_file import head_of, recorded
from solvers.tracing.tracer import Run
from solvers.tracing.worklist import WorklistCursor
from webapp.cli import grids, trace_flags
from webapp.cli.console import Console
from webapp.cli.files import replacing

SUMMARY = translatable("run a solver on a grid, and print what it finds")

_FLAGS = {flag.name: flag for puzzle in catalogue.PUZZLES for flag in puzzle.run_flags}
_OPTIONS = (*_FLAGS, "bug", "language")
_ENDINGS = {
    "step-limit": translatable(
        "Stopped at the limit of {limit:,} steps, when the calls had grown to {calls:,}. {advice}"
        "--max-steps raises the limit."
    ),
    "depth-limit": translatable(
        "Stopped: the stack grew past {limit} frames, more than this grid can need. "
        "Check that every call comes closer to a base case."
    ),
    "error": translatable("The program stopped with an error: {error}"),
}
_LOOP_STOPPED = translatable("Stopped at the limit of {limit:,} steps. --max-steps raises it.")


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    grids.add_arguments(parser, console)
    parser.add_argument(
        "--solver", required=True, metavar="NAME", help=", ".join(catalogue.SOLVERS)
    )
    for flag in _FLAGS.values():
        parser.add_argument(f"--{flag.name}", metavar=flag.metavar, help=_(flag.help))
    bugs = dict.fromkeys(bug.name for puzzle in catalogue.PUZZLES for bug in puzzle.bugs)
    parser.add_argument("--bug", metavar="NAME", help=", ".join(bugs))
    parser.add_argument(
        "--language", metavar="python|c", help=_("which version of the solver runs")
    )
    trace_flags.add_arguments(parser, console)


def run(args: argparse.Namespace, console: Console) -> None:
    max_steps = trace_flags.max_steps(args)
    puzzle = catalogue.puzzle_of(args.solver)
    options = {name: value for name in _OPTIONS if (value := getattr(args, name)) is not None}
    program = catalogue.prepare(
        args.solver, grids.read(args, puzzle, console), options, console.warn
    )
    batches: Iterable[list[Event]] = (
        localize_ending(b, console.localize) for b in Run(program, max_steps).batches()
    )
    with replacing(args.trace, args.file) if args.trace else nullcontext() as file:
        if file:
            batches = recorded(batches, file, head_of(puzzle.name, args.solver, program))
        cursor_type = WorklistCursor if program.listing.is_iterative else TraceCursor
        cursor = cursor_type.as_seen(program, batches)
        if args.json:
            _print_json(puzzle.result, cursor)
        else:
            _print_text(puzzle.result, program, cursor, console)
    if program.listing.is_iterative and cursor.status == "step-limit":
        console.warn(Message(_LOOP_STOPPED, cursor.detail))
    elif ending := _ENDINGS.get(cursor.status or ""):
        # With fewer calls than cells nothing has multiplied, and the limit is simply low.
        advice = console.translate(puzzle.advice) + " " if cursor.calls > program.max_depth else ""
        console.warn(Message(ending, cursor.detail | {"calls": cursor.calls, "advice": advice}))
    if cursor.status == "depth-limit" and cursor.repeating:
        name = program.listing.recursive[0]
        calls = " -> ".join(f"{name}{arguments}" for arguments in cursor.repeating)
        console.warn(Message(translatable("These calls repeat: {calls}"), {"calls": calls}))


def _print_json(result: Result, cursor: TraceCursor) -> None:
    write = sys.stdout.write
    write("{")
    if solutions := result.solutions:
        write(f"{json.dumps(solutions.field)}: [")
        while cursor.go_to_solution():
            write((", " if cursor.solutions > 1 else "") + json.dumps(solutions.value(cursor)))
        write("], ")
    cursor.go_to_end()
    totals = {"status": cursor.status, "calls": cursor.calls, "max_depth": cursor.max_depth}
    if isinstance(cursor, WorklistCursor):
        totals |= _worklist_totals(cursor)
    write(json.dumps(totals | result.final_fields(cursor)).removeprefix("{") + "\n")


def _print_text(result: Result, program: Program, cursor: TraceCursor, console: Console) -> None:
    for output in result.outputs(program, cursor):
        if isinstance(output, Message):
            console.say(output)
        else:
            console.draw([*output, ""])
    if isinstance(cursor, WorklistCursor):
        totals = translatable(
            "Cells entered: {cells_entered}. Most waiting at once: {max_waiting}."
        )
        console.say(Message(totals, _worklist_totals(cursor)))
    else:
        totals = translatable("Calls: {calls}. Greatest depth: {depth}.")
        console.say(Message(totals, {"calls": cursor.calls, "depth": cursor.max_depth}))


def _worklist_totals(cursor: WorklistCursor) -> dict[str, int]:
    return {"cells_entered": cursor.cells_entered, "max_waiting": cursor.max_waiting}
