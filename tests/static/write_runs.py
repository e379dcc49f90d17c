"""Prints the run of each example, and of each program in the JSON on the standard input."""

import json
import sys

from solvers.examples.example import SUFFIXES
from solvers.examples.index import COMPARED_ONLY, GALLERY
from solvers.tracing.listing import describe
from tests.support.playground import run_own


def run_of(source, language):
    run = run_own(source, language, max_steps=20_000, max_depth=100)
    return {
        "header": {"listing": describe(run.listing), "boards": run.boards},
        "events": run.events,
    }


programs = json.load(sys.stdin) | {
    f"{example.name}.{language}": example.source(language)
    for example in (*GALLERY.values(), *COMPARED_ONLY)
    for language in SUFFIXES
}
runs = {name: run_of(source, name.split(".")[-1]) for name, source in programs.items()}
print(json.dumps(runs))
