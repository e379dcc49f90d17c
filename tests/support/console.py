"""Plays a C program at the console, a line at a time."""

from collections import deque

from solvers.c.unit import translate
from solvers.playground.c_program import run_c
from solvers.playground.job import Job
from solvers.tracing.environment import Environment
from solvers.tracing.listing import Listing


class Console:
    def __init__(self, source, *typed_ahead, translate=translate):
        self.events, self._lines = [], deque(typed_ahead)
        self.job = Job(self.events.extend, Environment(self._next_line, echoes=True))
        run_c(translate(Listing(source, (), language="c")), self.job)

    def _next_line(self):
        return self._lines.popleft() if self._lines else None

    def type(self, *lines):
        for line in lines:
            assert self.job.prompt
            self._lines.append(line)
            self.job.resume()
        return self

    @property
    def shown(self):
        return "".join(event[2] for event in self.events if event[0] in {"output", "input"})
