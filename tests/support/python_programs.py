"""Runs a student's Python, and plays the part of its user."""

import io
from contextlib import redirect_stdout

from solvers.playground.job import Job
from solvers.playground.python.analysis import read_python
from solvers.playground.python.running import run_python
from solvers.tracing.environment import Environment
from solvers.tracing.listing import joined


def printed_plainly(source):
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(source, "<plain>", "exec"), {"__name__": "plain"})
    return printed.getvalue()


class Played:
    """A run that has started. `typed` is there from the start, and `send` answers a wait."""

    def __init__(self, files, typed=(), main=None, seed=0, echoes=True, **limits):
        files = {"main.py": files} if isinstance(files, str) else files
        self.events, self._lines = [], list(typed)
        environment = Environment(self._next_line, echoes, seed, files=files)
        self.job = Job(self.events.extend, environment, **limits)
        code = {name: text for name, text in files.items() if name.endswith(".py")}
        analysis = read_python(joined(code, "python"), main)
        self.listing = analysis.listing
        run_python(analysis, self.job)

    def _next_line(self):
        return self._lines.pop(0) if self._lines else None

    def send(self, *lines):
        for line in lines:
            assert self.job.prompt
            self._lines.append(line)
            self.job.resume()
        return self

    def of_kind(self, kind):
        return [event[2:] for event in self.events if event[0] == kind]

    @property
    def output(self):
        return "".join(text for (text,) in self.of_kind("output"))

    @property
    def status(self):
        return self.of_kind("end")[0][0]

    @property
    def detail(self):
        return self.of_kind("end")[0][1]
