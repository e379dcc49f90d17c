"""What a class can be on: a run of a solver, or a trace that the teacher has opened."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

import gevent

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.tracing.events import Event
from solvers.tracing.listing import describe
from solvers.tracing.trace_file import PLAYGROUND_PUZZLE, read_batches, read_head
from solvers.tracing.tracer import Run
from webapp.classroom.feed import CHUNK_EVENTS, Feed
from webapp.classroom.tables import ClassRun
from webapp.common.running import followed_program_of

MAX_TRACE_BYTES = 8 * 1024 * 1024


def live_run(code: str, request: Mapping[str, str], options: Mapping[str, str]) -> ClassRun:
    """`options` are as a link spells them, for the students who are set free."""
    program = followed_program_of(request)
    head = {
        "puzzle": catalogue.puzzle_of(request["solver"]).name,
        "solver": request["solver"],
        "grid": "/".join(program.grid),
        "settings": dict(options),
        "listing": describe(program.listing),
        "recorded": False,
    }
    return ClassRun(code=code, head=head, request=dict(request), trace=None)


def first_run(code: str) -> ClassRun:
    preset = catalogue.PUZZLES[0].presets[0]
    return live_run(code, {"solver": preset.solver, "grid": preset.grid}, {})


def recorded_run(code: str, file: bytes) -> ClassRun:
    """Bookmarks stay behind: their notes are the teacher's."""
    whole = read_head(file)
    if whole["puzzle"] not in {PLAYGROUND_PUZZLE, *(puzzle.name for puzzle in catalogue.PUZZLES)}:
        raise RefusalError("bad-trace", translatable("A class cannot follow this kind of trace."))
    for _ in read_batches(file):
        gevent.sleep(0)
    head = {name: whole[name] for name in ("puzzle", "solver", "grid", "settings", "listing")}
    if whole["puzzle"] == PLAYGROUND_PUZZLE:
        head["settings"] = legend_in(whole["settings"])
    return ClassRun(code=code, head=head | {"recorded": True}, request={}, trace=file)


def legend_in(settings: Mapping[str, str]) -> dict[str, str]:
    """How a program's boards are drawn, without what was typed into it."""
    return {name: value for name, value in settings.items() if name.startswith(("look.", "hide."))}


def feed_of(run: ClassRun) -> Feed:
    if run.trace is None:
        program = followed_program_of(run.request)
        return Feed(program.header(), Run(program).batches(CHUNK_EVENTS))
    feed = Feed(read_head(run.trace), _in_chunks(chain.from_iterable(read_batches(run.trace))))
    feed.weight += len(run.trace)
    return feed


def _in_chunks(events: Iterator[Event]) -> Iterator[list[Event]]:
    while chunk := list(islice(events, CHUNK_EVENTS)):
        yield chunk
