"""How often something may be done. Each process keeps its own count, in memory."""

import time
from collections.abc import Callable, Hashable

from cachetools import LRUCache

from solvers.errors import RefusalError
from solvers.i18n import translatable

_MAX_KEYS = 20_000


class Allowance:
    """A token bucket for each key."""

    def __init__(
        self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(_MAX_KEYS)

    def check(self, key: Hashable) -> None:
        if self._left(key) < 1:
            text = translatable("Too many tries in a short time. Wait a moment, then try again.")
            raise RefusalError("too-fast", text)

    def spend(self, key: Hashable) -> None:
        self.check(key)
        self.charge(key, 1)

    def charge(self, key: Hashable, cost: float) -> None:
        """For what has been done already, so it may leave a debt."""
        self._buckets[key] = self._left(key) - cost, self._clock()

    def _left(self, key: Hashable) -> float:
        left, then = self._buckets.get(key, (self._burst, self._clock()))
        return min(self._burst, left + (self._clock() - then) * self._per_second)


class Guesses:
    """Limits wrong codes by address. A code that an address has got right stays open to it, so
    one student's guessing does not lock out a class that shares the address."""

    def __init__(self, wrong: Allowance) -> None:
        self._wrong = wrong
        self._known: LRUCache[tuple[str, str], None] = LRUCache(_MAX_KEYS)

    def judge(self, address: str, code: str, is_right: bool) -> None:
        if not (is_right and (address, code) in self._known):
            self._wrong.check(address)
        if is_right:
            self.remember(address, code)
        else:
            self._wrong.spend(address)

    def remember(self, address: str, code: str) -> None:
        self._known[address, code] = None


class Rates:
    def __init__(self) -> None:
        self.guesses = Guesses(Allowance(60, 0.5))
        self.new_classes = Allowance(60, 0.05)
        self.uploads = Allowance(200, 5)
        self.student_messages = Allowance(30, 5)
        self.hand_ins = Allowance(6, 0.5)
        self.pulls = Allowance(200, 50)
        self.teacher_messages = Allowance(200, 50)
