"""Proves that a recursion is endless, by finding a call made again with nothing changed.

Equal arguments prove nothing: a global, the input or the dice may have moved on. So once the stack
is deep, the program is run again unheard, and its whole state is compared at each call that looks
like another. A run that never gets that deep pays nothing.
"""

import marshal
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import Any

from solvers.playground.open_calls import Call

_MAX_WORK = 40_000_000
"""Values compared in all, which keeps the search to a few seconds."""
_WORK_AN_OBJECT = 100
_MAX_STEPS = 3_000_000
"""How far into a run it is worth running again."""
_PLAIN_TYPES = frozenset({int, float, complex, bool, str, bytes, type(None)})

PartsOf = Callable[[Any], Collection[Any] | None]
"""What an object holds, or None if that cannot be known."""


class RepeatSearch:
    def __init__(self, stack: list[Call], parts_of: PartsOf) -> None:
        counts = Counter(call.key for call in stack)
        self.suspects = [each for each in stack if counts[each.key] > 1 and each.step < _MAX_STEPS]
        self.found: tuple[Call, Call] | None = None
        self._parts_of = parts_of
        self._calls_by_state: dict[tuple[object, bytes], Call] = {}
        self._work = 0

    def compare(self, call: Call, state: Iterable[object]) -> bool:
        """Takes the state as a suspect begins. Returns whether the search is over."""
        digest = self._digest(state)
        if digest is None:
            return True
        first = self._calls_by_state.setdefault((call.key, digest), call)
        self.found = None if first is call else (first, call)
        return bool(self.found) or call is self.suspects[-1]

    def _digest(self, state: Iterable[object]) -> bytes | None:
        """Objects are numbered as they are met, so a fresh copy of a list equals the list."""
        from hashlib import sha256  # noqa: PLC0415 - slow to load, and seldom needed

        digest, objects = sha256(), [list(state)]
        numbers: dict[int, int] = {}

        def numbered(part: Any) -> object:
            if type(part) in _PLAIN_TYPES:
                return part
            if id(part) not in numbers:
                numbers[id(part)] = len(objects)
                objects.append(part)
            return (numbers[id(part)],)

        for each in objects:
            parts = self._parts_of(each)
            self._work += _WORK_AN_OBJECT + len(parts or ())
            if parts is None or self._work > _MAX_WORK:
                return None
            if not _PLAIN_TYPES.issuperset(map(type, parts)):
                self._work += 10 * len(parts)
                parts = list(map(numbered, parts))
            # Version 2 spells a value the same way wherever else it is referred to.
            digest.update(marshal.dumps([id(type(each)), *parts], 2))
        return digest.digest()
