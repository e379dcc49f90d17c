"""The run that the home page plays. It is in the page, so that the page needs no socket."""

from functools import cache

from solvers import catalogue
from solvers.puzzle import Preset, Puzzle
from solvers.tracing.tracer import Run

_MAX_STEPS = 1000


def chosen() -> tuple[Puzzle, Preset]:
    return next((each, each.showcase) for each in catalogue.PUZZLES if each.showcase)


@cache
def recording() -> dict[str, object]:
    """static/src/features/home/showcase.ts gives its shape."""
    puzzle, preset = chosen()
    program = catalogue.prepare(preset.solver, preset.grid, {})
    return {
        "puzzle": puzzle.name,
        "preset": {"name": preset.name, "grid": preset.grid, "solver": preset.solver},
        "header": program.header(),
        "events": [event for batch in Run(program, _MAX_STEPS).batches() for event in batch],
    }
