import sys

from solvers import catalogue
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.tracer import MAX_STEPS, Run
from solvers.tracing.worklist import WorklistCursor


def all_events(program, max_steps=MAX_STEPS, batch=1000):
    return [event for taken in Run(program, max_steps).batches(batch) for event in taken]


def solve(solver, grid, **options):
    """A cursor at the end of a traced run, with the `paths` that it passed."""
    program = catalogue.prepare(solver, grid, options)
    cursor_type = WorklistCursor if program.listing.is_iterative else TraceCursor
    cursor = cursor_type.as_seen(program, Run(program).batches())
    cursor.paths = [cursor.path for _ in iter(cursor.go_to_solution, False)]
    return cursor


def untraced(program, record=lambda *_: None):
    """The listing as plain Python: its globals, and a function that runs it."""
    names = program.fresh_globals() | {program.listing.solution or "_": record}
    exec(program.listing.source, names)

    def run():
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + program.max_depth)
        try:
            return names[program.entry](*program.arguments)
        finally:
            sys.setrecursionlimit(limit)

    return names, run
