"""What a class can be on: a run of a solver, or a trace that the teacher has opened."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice, takewhile

import gevent

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.tracing.events import END, Event
from solvers.tracing.listing import describe
from solvers.tracing.trace_file import PLAYGROUND_PUZZLE, read_batches, read_head
from solvers.tracing.tracer import Run
from webapp.classroom.feed import CHUNK_EVENTS, Feed
from webapp.classroom.tables import ClassRun
from webapp.common.running import followed_program_of

_LEGEND_PREFIXES = ("look.", "hide.", "size.", "view.", "found.")
_MAX_LEGEND_ENTRIES = 200
_MAX_LEGEND_TEXT = 200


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


def recorded_run(code: str, file: bytes, is_editable: bool, is_unfinished: bool) -> ClassRun:
    """Bookmarks stay behind: their notes are the teacher's."""
    whole = read_head(file)
    if whole["puzzle"] not in {PLAYGROUND_PUZZLE, *(puzzle.name for puzzle in catalogue.PUZZLES)}:
        raise RefusalError("bad-trace", translatable("A class cannot follow this kind of trace."))
    for _ in read_batches(file):
        gevent.sleep(0)
    head = {name: whole[name] for name in ("puzzle", "solver", "grid", "settings", "listing")}
    request = {}
    if whole["puzzle"] == PLAYGROUND_PUZZLE:
        # The file's legend may name values of later steps, so the teacher's page sends its own.
        head |= {"settings": {}, "board_count": len(whole["boards"])}
        request = {"editable": is_editable and "program" in whole, "unfinished": is_unfinished}
    return ClassRun(code=code, head=head | {"recorded": True}, request=request, trace=file)


def legend_in(settings: Mapping[str, str]) -> dict[str, str]:
    """How a program's boards and data are drawn, without what was typed into it."""
    kept = (
        (name, value)
        for name, value in settings.items()
        if name.startswith(_LEGEND_PREFIXES) and len(name + value) <= _MAX_LEGEND_TEXT
    )
    return dict(islice(kept, _MAX_LEGEND_ENTRIES))


def feed_of(run: ClassRun) -> Feed:
    if run.trace is None:
        program = followed_program_of(run.request)
        return Feed(program.header(), Run(program).batches(CHUNK_EVENTS))
    events: Iterator[Event] = chain.from_iterable(read_batches(run.trace))
    is_unfinished = bool(run.request.get("unfinished"))
    if is_unfinished:
        events = takewhile(lambda event: event[0] != END, events)
    feed = Feed(read_head(run.trace), _in_chunks(events), is_unfinished)
    feed.weight += len(run.trace)
    return feed


def agree(earlier: Feed, later: Feed) -> bool:
    """Whether both are of one run, as far as the shorter goes."""
    if not earlier.is_unfinished or earlier.header["listing"] != later.header["listing"]:
        return False
    return all(
        old[: len(new)] == new[: len(old)]
        for old, new in zip(earlier.batches(), later.batches(), strict=False)
    )


def _in_chunks(events: Iterator[Event]) -> Iterator[list[Event]]:
    while chunk := list(islice(events, CHUNK_EVENTS)):
        yield chunk
