"""Runs a visitor's setup inside a request, without holding anyone else up."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import gevent
from gevent.lock import BoundedSemaphore

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.lessons import tasks
from solvers.puzzle import Puzzle
from solvers.questions import selection
from solvers.tracing.cursor import HORIZON, TraceCursor
from solvers.tracing.events import Event
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run
from webapp.live.limits import BULK_BATCH_EVENTS

# A deep run holds 30 MB, so few may be long at once. Short ones never wait.
_LONG_TURNS = BoundedSemaphore(2)
_SHORT_BATCHES = 10
_PATIENCE_SECONDS = 20

SHORT_STEPS = _SHORT_BATCHES * BULK_BATCH_EVENTS


def busy() -> RefusalError:
    return RefusalError("busy", translatable("The server is busy. Try again shortly."))


def let_others_run() -> None:
    gevent.sleep(0)


def program_of(fields: Mapping[str, str]) -> Program:
    """From a solver that has questions, a grid and its options, as `start` takes them."""
    catalogue.taught_puzzle_of(fields.get("solver", ""))
    return followed_program_of(fields)


def followed_program_of(fields: Mapping[str, str]) -> Program:
    """A class can follow any solver of a taught puzzle, even one that has no questions."""
    options = {name: value for name, value in fields.items() if name not in {"solver", "grid"}}
    solver = fields.get("solver", "")
    if not catalogue.puzzle_of(solver).is_taught:
        catalogue.taught_puzzle_of(solver)
    return catalogue.prepare(solver, fields.get("grid", ""), options)


@contextmanager
def politely(batches: Iterable[list[Event]]) -> Iterator[Iterator[list[Event]]]:
    has_turn = False

    def spaced() -> Iterator[list[Event]]:
        nonlocal has_turn
        for number, batch in enumerate(batches):
            if number == _SHORT_BATCHES:
                has_turn = _LONG_TURNS.acquire(timeout=_PATIENCE_SECONDS)
                if not has_turn:
                    raise busy()
            let_others_run()
            yield batch

    try:
        yield spaced()
    finally:
        if has_turn:
            _LONG_TURNS.release()


@contextmanager
def walking(program: Program) -> Iterator[TraceCursor]:
    run = Run(program, selection.MAX_QUESTION_STEPS + HORIZON)
    with politely(run.batches(BULK_BATCH_EVENTS)) as batches:
        yield TraceCursor(program.header(), batches)


def check(task: tasks.Task, puzzle: Puzzle, program: Program) -> tasks.Verdict:
    with politely(Run(program, tasks.MAX_TASK_STEPS).batches(BULK_BATCH_EVENTS)) as batches:
        return tasks.check(task, puzzle, program, batches)
