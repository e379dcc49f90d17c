"""Records the examples' runs as trace files: `python -m solvers.examples.recording FOLDER FILE...`.

It needs only pycparser, as it runs while the package is built.
"""

import io
import sys
from pathlib import Path

from solvers.examples.example import Example
from solvers.examples.index import EXAMPLES
from solvers.playground.job import Job
from solvers.playground.programs import read_project
from solvers.playground.project import Project
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event
from solvers.tracing.trace_file import playground_head, recorded

_MAX_DEPTH = 1000
"""As in Python, so that an overflow in C makes as small a file."""


def record(example: Example, language: str) -> bytes:
    project = Project({example.file_name(language): example.source(language)}, language)
    program = read_project(project)
    batches: list[list[Event]] = []
    environment = Environment(seed=0, files=project.files)
    job = Job(batches.append, environment, max_depth=_MAX_DEPTH)
    program.run(job)
    head = playground_head(program.listing, job.boards.declared)
    head["program"] = project.as_draft("", environment)
    file = io.BytesIO()
    for _ in recorded(batches, file, head):
        pass
    return file.getvalue()


def main(folder: str, *trace_names: str) -> None:
    for trace_name in trace_names:
        name, language, _ = trace_name.split(".")
        Path(folder, trace_name).write_bytes(record(EXAMPLES[name], language))


if __name__ == "__main__":
    main(*sys.argv[1:])
