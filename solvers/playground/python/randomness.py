"""Starts `random` from the run's seed, wherever it would have asked the system for one."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

from solvers.playground.python.patching import patched

_real_seed = random.Random.seed


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    # Each request gets the next seed, or a loop that seeds at every turn would never move on.
    seeds = count(seed)

    def seed_generator(generator: random.Random, a: Any = None, version: int = 2) -> None:
        _real_seed(generator, next(seeds) if a is None else a, version)

    state, shared = random.getstate(), vars(random)["_inst"]
    names = {"seed": partial(seed_generator, shared), "_urandom": random.Random(seed).randbytes}
    random.seed(seed)
    try:
        with patched([(random.Random, {"seed": seed_generator}), (random, dict(names))]):
            yield
    finally:
        random.setstate(state)
