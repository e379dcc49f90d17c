"""How much of a run's data is followed: within a trace's limits, and in proportion to its steps."""

from collections.abc import Callable
from itertools import count

from solvers.tracing import events

_MAX_OBJECTS_A_BLOCK = 2000
_SMALL = 64
"""So many items are always worth following. An object of a larger block counts as this many."""
_FREE_ITEMS = 500_000
_ITEMS_A_STEP = 4
"""A recursion may make a large array in every call, so beyond the first few they must be earned."""


class Allowance:
    def __init__(self, count_steps: Callable[[], int]) -> None:
        self.room = events.MAX_HEAP_ITEMS
        """How many more items the trace may hold."""
        self.new_id = count().__next__
        self._count_steps = count_steps
        self._objects = self._large_items = 0

    def admits(self, slots: int, objects: int) -> bool:
        """Whether a block of so many is to be followed. If so, it is counted."""
        weight = slots + _SMALL * objects if slots + objects > _SMALL else 0
        earned = _FREE_ITEMS + _ITEMS_A_STEP * self._count_steps() if weight else 0
        if (
            slots > events.MAX_OBJECT_ITEMS
            or objects > min(_MAX_OBJECTS_A_BLOCK, events.MAX_OBJECTS - self._objects)
            or (weight and self._large_items + weight > earned)
            # A record has a name beside each item, and an inner object is an item of its holder.
            or not self.spends(2 * (slots + objects))
        ):
            return False
        self._objects += objects
        self._large_items += weight
        return True

    def spends(self, items: int) -> bool:
        """Whether the trace has room for them. Half of it is kept for small changes."""
        is_room = self.room - items >= (events.MAX_HEAP_ITEMS // 2 if items > _SMALL else 0)
        self.room -= items * is_room
        return is_room
