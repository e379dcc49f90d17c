"""Readies a student's translated C program for the tracer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from solvers.c import kinds, memory
from solvers.c.running import Names, install_runtime, translation_of
from solvers.c.unit import Unit
from solvers.playground import boards
from solvers.playground.c_board_detection import BoardDetection
from solvers.playground.job import BATCH_EVENTS, Job, overflow
from solvers.tracing import events
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event
from solvers.tracing.program import Call, Program, ProgramExitError, Write
from solvers.tracing.tracer import Run

MAX_DEPTH = 100_000


def student_program(
    unit: Unit, found: boards.Boards, environment: Environment, pinned_board: str | None = None
) -> Program:
    """`pinned_board` is a global array that does not wait for the recursion to become a board."""

    def install(names: Names, pending: list[Event]) -> None:
        install_runtime(unit, names, pending, environment)
        detection = BoardDetection(found, pending.append, unit.recurses)
        names |= detection.names()
        if environment.echoes:
            names["_process"].before_pair = detection.publish_filled

    def opening(names: Names, _write: Write) -> Iterator[Call]:
        names["_setup"]()
        if pinned_board:
            names["_publish_one"](pinned_board)
        texts = memory.allocate(
            "argv", kinds.Pointer(kinds.CHAR), 2, {0: (memory.literal(b"a.out"), 0)}
        )
        names["_passed"] = (1, (texts, 0), memory.NULL)
        yield "main", ()
        result = names["_returned"]
        raise ProgramExitError(result & 0xFF if isinstance(result, int) else 0)

    return Program(
        unit.listing,
        None,
        (),
        MAX_DEPTH,
        opening=opening,
        translation=translation_of(unit, install),
    )


def run_c(unit: Unit, job: Job) -> None:
    program = student_program(unit, job.boards, job.environment, job.pinned_board)
    # The job has the limit on steps, so that both languages word it alike.
    run = Run(replace(program, max_depth=job.max_depth + 1), job.max_steps + BATCH_EVENTS)
    _run_on(run, job)


def _run_on(run: Run, job: Job) -> None:
    while not job.is_over:
        batch = run.take(BATCH_EVENTS)
        if batch and batch[-1][0] == events.END and batch[-1][2] == "depth-limit":
            batch[-1] = overflow(0, batch[-1][3]["limit"] - 1)
        job.take(batch)
        if run.prompt and not job.is_over:
            job.wait(run.prompt, partial(_run_on, run, job))
            return
    run.cancel()
