"""How deep a program may recurse, which it can change with `sys.setrecursionlimit`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solvers.i18n import translatable
from solvers.playground.job import Job, ending
from solvers.playground.overflow import overflow
from solvers.playground.python.patching import patched
from solvers.tracing.events import Event
from solvers.tracing.listing import Outline

_USUAL_DEPTH = 1000
_FRAMES_A_CALL = 6
"""A cache, a comprehension and a hook each put frames of their own between two calls."""


class DepthLimit:
    def __init__(self, job: Job, outline: Sequence[Outline]) -> None:
        self.limit = 0
        self._job, self._outline = job, outline
        self._wants_more = False

    @contextmanager
    def in_use(self) -> Iterator[None]:
        limit = sys.getrecursionlimit()
        self.limit, self._wants_more = min(_USUAL_DEPTH, self._job.max_depth), False
        sys.setrecursionlimit(_FRAMES_A_CALL * self._job.max_depth + 200)
        names = {"setrecursionlimit": self._allow, "getrecursionlimit": lambda: self.limit}
        try:
            with patched([(sys, dict(names))]):
                yield
        finally:
            sys.setrecursionlimit(limit)

    def overflow(self, line: int) -> Event:
        if not self._wants_more:
            return overflow(self._job, self._outline, line, self.limit)
        text = translatable(
            "The stack grew past {limit:,} frames, the most that Python gets here, whatever "
            "setrecursionlimit says. If the recursion is right, try a smaller case."
        )
        return ending("depth-limit", line, text, limit=self.limit)

    def _allow(self, depth: int) -> None:
        self.limit = min(depth, self._job.max_depth)
        self._wants_more = depth > self._job.max_depth
