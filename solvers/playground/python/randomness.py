"""Starts `random` from the run's seed, wherever it would have asked the system for one."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from solvers.playground.python.patching import patched

_real_seed = random.Random.seed


class Dice:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._requests = 0
        """For a fresh seed. Each gets the next, or a loop that seeds at every turn would stall."""

    @property
    def state(self) -> object:
        return self._requests, random.getstate()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            _real_seed(generator, self._next_seed() if a is None else a, version)

        def system_bytes(count: int) -> bytes:
            return random.Random(self._next_seed()).randbytes(count)

        state, self._requests = random.getstate(), 0
        names = {"seed": partial(seed, vars(random)["_inst"]), "_urandom": system_bytes}
        random.seed(self._seed)
        try:
            with patched([(random.Random, {"seed": seed}), (random, dict(names))]):
                yield
        finally:
            random.setstate(state)

    def _next_seed(self) -> int:
        self._requests += 1
        return self._seed + self._requests - 1
