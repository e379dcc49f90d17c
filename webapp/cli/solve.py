"""`recursion-lab solve`. Paths are printed as they are found, since there may be millions."""

import argparse
import json
import sys
from collections.abc import Iterable
from contextlib import nullcontext

from solvers import catalogue
from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.puzzle import Puzzle
from solvers.tracing.events import Event, localize_ending
from solvers.tracing.outcome import Outcome
from solvers.tracing.program import Program
from solvers.tracing.trace_file import head_of, recorded
from solvers.tracing.tracer import Run
from webapp.cli import grids, tracing
from webapp.cli.console import Console
from webapp.cli.files import replacing

SUMMARY = translatable("run a solver on a grid, and print what it finds")

_OPTIONS = ("order", "click", "seed", "bug", "language")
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


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    grids.add_arguments(parser, console)
    parser.add_argument(
        "--solver", required=True, metavar="NAME", help=", ".join(catalogue.SOLVERS)
    )
    parser.add_argument("--order", metavar="RDLU", help=_("mazes: the order of directions"))
    parser.add_argument("--seed", metavar="N", help=_("builders: which maze to build"))
    parser.add_argument("--click", metavar="R,C", help=_("mines: the cell to open"))
    bugs = dict.fromkeys(bug.name for puzzle in catalogue.PUZZLES for bug in puzzle.bugs)
    parser.add_argument("--bug", metavar="NAME", help=", ".join(bugs))
    parser.add_argument(
        "--language", metavar="python|c", help=_("which version of the solver runs")
    )
    tracing.add_arguments(parser, console)


def run(args: argparse.Namespace, console: Console) -> None:
    max_steps = tracing.max_steps(args)
    puzzle = catalogue.puzzle_of(args.solver)
    options = {name: value for name in _OPTIONS if (value := getattr(args, name)) is not None}
    program = catalogue.prepare(
        args.solver, grids.read(args, puzzle, console), options, console.warn
    )
    outcome = Outcome(program)
    batches: Iterable[list[Event]] = (
        localize_ending(b, console.localize) for b in Run(program, max_steps).batches()
    )
    with replacing(args.trace, never=args.file) if args.trace else nullcontext() as file:
        if file:
            batches = recorded(batches, file, head_of(puzzle.name, args.solver, program))
        if args.json:
            _print_json(puzzle, outcome.follow(batches), outcome)
        else:
            _print_pictures(puzzle, program, outcome.follow(batches), outcome, console)
    if ending := _ENDINGS.get(outcome.status):
        # With fewer calls than cells nothing has multiplied, and the limit is simply low.
        advice = console.translate(puzzle.advice) + " " if outcome.calls > program.max_depth else ""
        console.warn(Message(ending, outcome.detail | {"calls": outcome.calls, "advice": advice}))
    if outcome.status == "depth-limit" and outcome.repeating:
        name = program.listing.recursive[0]
        calls = " -> ".join(f"{name}{arguments}" for arguments in outcome.repeating)
        console.warn(Message(translatable("These calls repeat: {calls}"), {"calls": calls}))


def _print_json(puzzle: Puzzle, paths: Iterable[list[Cell]], outcome: Outcome) -> None:
    write = sys.stdout.write
    write('{"paths": [' if puzzle.draw_path else "{")
    for number, path in enumerate(paths):
        write((", " if number else "") + json.dumps(path))
    write("], " if puzzle.draw_path else "")
    rest = {"status": outcome.status, "calls": outcome.calls, "max_depth": outcome.max_depth}
    board = {"board": puzzle.draw_board(outcome.boards)} if puzzle.draw_board else {}
    write(json.dumps(rest | board).removeprefix("{") + "\n")


def _print_pictures(
    puzzle: Puzzle,
    program: Program,
    paths: Iterable[list[Cell]],
    outcome: Outcome,
    console: Console,
) -> None:
    for number, path in enumerate(paths, 1):
        heading = translatable("Path {number}, length {length}:")
        console.say(Message(heading, {"number": number, "length": len(path)}))
        if puzzle.draw_path:
            console.draw([*puzzle.draw_path(program, path), ""])
    if puzzle.draw_board:
        console.draw([*(" ".join(row) for row in puzzle.draw_board(outcome.boards)), ""])
    if puzzle.draw_path and outcome.solutions:
        console.say(Message(translatable("Paths found: {paths}."), {"paths": outcome.solutions}))
    elif puzzle.draw_path and outcome.status == "done":
        console.say(Message(translatable("There is no path from the start to the exit.")))
    if outcome.solutions and outcome.status == "done" and outcome.returned is False:
        console.say(Message(translatable("Yet the first call returned False: no path.")))
    totals = translatable("Calls: {calls}. Greatest depth: {depth}.")
    console.say(Message(totals, {"calls": outcome.calls, "depth": outcome.max_depth}))
