"""Readies a student's translated C program for the tracer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from solvers.c import kinds, memory
from solvers.c.running import Names, install_runtime, translation_of
from solvers.c.showing.sites import attempted
from solvers.c.unit import Unit
from solvers.playground import boards
from solvers.playground.c_board_detection import BoardDetection
from solvers.playground.c_repeats import find_repeat
from solvers.playground.job import BATCH_EVENTS, Job
from solvers.playground.overflow import end_as_endless, overflow
from solvers.tracing import events
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event
from solvers.tracing.listing import MAX_ITEMS
from solvers.tracing.program import Call, Program, ProgramExitError, Write
from solvers.tracing.tracer import Run

MAX_DEPTH = 100_000
_SUSPICIOUS_DEPTH = 1000
"""An endless recursion is looked for here, long before the limit on depth."""


def student_program(
    unit: Unit, found: boards.Boards, environment: Environment, pinned_board: str | None = None
) -> Program:
    """`pinned_board` is a global array that does not wait for the recursion to become a board."""

    def install(names: Names, pending: list[Event]) -> None:
        install_runtime(unit, names, pending, environment)
        objects = unit.objects(pending.append, names["_count_steps"])
        detection = BoardDetection(found, objects, unit.recurses)
        names |= objects.names() | detection.names() | {"_attempted": attempted}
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
    _StudentRun(unit, job).go_on()


class _StudentRun:
    def __init__(self, unit: Unit, job: Job) -> None:
        self._unit, self._job = unit, job
        self._lines: list[str] = []
        self._has_searched = False
        environment = replace(job.environment, next_line=self._next_line)
        program = student_program(unit, job.boards, environment, job.pinned_board)
        # The job has the limit on steps, so that both languages word it alike.
        self._run = Run(replace(program, max_depth=job.max_depth + 1), job.max_steps + BATCH_EVENTS)
        job.spell = self._run.globals["_objects"].texts_of_copies
        job.cause = self._run.globals["_process"].jam.cause

    def go_on(self) -> None:
        run, job = self._run, self._job
        while not job.is_over:
            batch = run.take(BATCH_EVENTS)
            if batch and batch[-1][0] == events.END and batch[-1][2] == "depth-limit":
                job.take(batch[:-1])
                self._end_if_endless()
                outline = self._unit.listing.outline or ()
                batch = [overflow(job, outline, 0, batch[-1][3]["limit"] - 1)]
            job.take(batch)
            if len(job.open_calls) > _SUSPICIOUS_DEPTH and not self._has_searched:
                self._end_if_endless()
            if run.prompt and not job.is_over:
                job.wait(run.prompt, self.go_on)
                return
        run.cancel()

    def _next_line(self) -> str | None:
        line = self._job.environment.next_line()
        if line is not None:
            self._lines.append(line)
        return line

    def _end_if_endless(self) -> None:
        job, self._has_searched = self._job, True
        if job.is_over:
            return
        program_in = partial(
            student_program, self._unit, boards.Boards(), pinned_board=job.pinned_board
        )
        stack = job.open_calls.outermost_first(job.spell())
        if found := find_repeat(stack, program_in, job.environment, self._lines):
            cycle, passed = found
            outline = self._unit.listing.outline or ()
            by_number = {each.number: each for each in self._unit.functions.values()}
            params = by_number[cycle[1].event[2]].params[:MAX_ITEMS]
            named = self._unit.objects.named
            given = [named(v, kind) for v, (_, kind) in zip(passed, params, strict=False)]
            end_as_endless(job, outline, cycle, given)
