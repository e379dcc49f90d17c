"""Prints traces for the TypeScript tests, with what Python itself makes of each."""

import base64
import io
import json
import random

from solvers import catalogue
from solvers.tracing.listing import describe
from solvers.tracing.trace_file import head_of, recorded
from solvers.tracing.tracer import MAX_STEPS, Run
from tests.support import data_programs, sheet_programs
from tests.support.pinned import MAX_PINNED_STEPS, pinned_runs
from tests.support.renaming import NEW_NAMES, renamed_program
from tests.support.running import all_events, solve


def cases():
    for solver, puzzle in catalogue.SOLVERS.items():
        for preset in puzzle.presets:
            if preset.name not in {"open-room", "large", "six", "eight"}:
                yield f"{solver} {preset.name}", solver, preset.grid, {}
    yield "reordered", "all-paths", "S../.../..E", {"order": "ULDR"}
    yield "a mine", "reveal", ".*/..", {"click": "0,1"}
    yield "long", "all-paths", "S.../..../..../...E", {}
    dice = random.Random(1)
    for number in range(20):
        height, width = dice.randint(1, 7), dice.randint(1, 7)
        rows = ("".join(dice.choices(".*", (7, 1), k=width)) for _ in range(height))
        click = f"{dice.randrange(height)},{dice.randrange(width)}"
        yield f"random {number}", "reveal", "/".join(rows), {"click": click}


def file_of(solver, program):
    file = io.BytesIO()
    list(
        recorded(
            Run(program).batches(300),
            file,
            head_of(catalogue.SOLVERS[solver].name, solver, program),
        )
    )
    return base64.b64encode(file.getvalue()).decode()


def run_of(solver, grid, options, max_steps=MAX_STEPS, prepare=catalogue.prepare):
    program = prepare(solver, grid, options)
    return {
        "puzzle": catalogue.SOLVERS[solver].name,
        "solver": solver,
        "grid": grid,
        "options": options,
        "header": {
            "listing": describe(program.listing),
            "boards": [{"name": board.name, "cells": board.cells} for board in program.boards],
        },
        "events": all_events(program, max_steps),
    }


def trace(solver, grid, options):
    file = file_of(solver, catalogue.prepare(solver, grid, options))
    end = solve(solver, grid, **options)
    outcome = {name: getattr(end, name) for name in ("calls", "max_depth", "paths", "boards")}
    return run_of(solver, grid, options) | {"file": file, "outcome": outcome}


def data_run(name):
    head, events = data_programs.traced(name)
    return {"header": {"listing": head["listing"], "boards": head["boards"]}, "events": events}


data_runs = {name: data_run(name) for name in data_programs.PROGRAMS}
traces = {name: trace(*case) for name, *case in cases()}
pinned = {name: run_of(*run, MAX_PINNED_STEPS) for name, *run in pinned_runs()}
renamed = {name: run_of(*run, MAX_PINNED_STEPS, renamed_program) for name, *run in pinned_runs()}
print(
    json.dumps(
        {
            "traces": traces,
            "pinned": pinned,
            "dataRuns": data_runs,
            "sheetRuns": {name: sheet_programs.sheet_run(name) for name in sheet_programs.PROGRAMS},
            "renamed": renamed,
            "newNames": NEW_NAMES,
        }
    )
)
