"""A class's one log of events, from which every follower is served.

It is made again from the class's run whenever it is missing, so any process can serve any class.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any

import gevent
from cachetools import LRUCache
from gevent.lock import Semaphore

from solvers.tracing.events import Event
from solvers.tracing.trace_file import PLAYGROUND_PUZZLE
from webapp.classroom.packing import PackedEvents

CHUNK_EVENTS = 1000
MAX_BATCH_EVENTS = 200_000
"""In one packed message."""
_MAX_PLAIN_EVENTS = 12
_MAX_CACHED_BATCHES = 16
_MAX_BYTES = 150 * 1024 * 1024
_MIN_BYTES = 100_000
_BYTES_A_CELL = 450
"""A run may hold a frame for each cell."""


class Feed:
    def __init__(
        self, header: Mapping[str, Any], batches: Iterator[list[Event]], is_unfinished: bool = False
    ) -> None:
        """Each batch but the last has `CHUNK_EVENTS` events."""
        self.header = header
        self.is_of_program = header.get("puzzle") == PLAYGROUND_PUZZLE
        self.is_unfinished = is_unfinished
        """Whether the teacher's page may yet send more of the run, as after a prompt."""
        self.length = 0
        cells = header["boards"][0]["cells"] if header["boards"] else [[]]
        self.weight = _MIN_BYTES + _BYTES_A_CELL * len(cells) * len(cells[0])
        self._source = batches
        self._chunks: list[bytes] = []
        self._last_cell = (0, 0)
        self._sent: LRUCache[tuple[int, int], str] = LRUCache(_MAX_CACHED_BATCHES)
        """Packed batches by their range, since a whole room asks for the same one."""
        self._growing = Semaphore()

    def extend_to(self, step: int) -> int:
        """Returns the step, or the run's last if that comes first."""
        while self.length < step:
            with self._growing:
                gevent.sleep(0)
                if self.length < step and not self._grow():
                    break
        return min(step, self.length)

    def between(self, first: int, last: int) -> list[Event]:
        return [event for part in self._parts(first, last) for event in part.unpacked()]

    def pulled(self, first: int, last: int, packed: bool) -> dict[str, object]:
        """Some of the events from `first`, and none from `last` on."""
        if not packed or last - first <= _MAX_PLAIN_EVENTS:
            end = min(last, first + CHUNK_EVENTS)
            return {"from": first, "events": tuple(self.between(first, end) if first < end else ())}
        span = first, min(last, first + MAX_BATCH_EVENTS)
        if span not in self._sent:
            self._sent[span] = PackedEvents.joined(self._parts(*span)).for_sending()
        return {"from": first, "packed": self._sent[span]}

    def batches(self) -> Iterator[list[Event]]:
        for number in count():
            if self.extend_to(number * CHUNK_EVENTS + 1) <= number * CHUNK_EVENTS:
                return
            yield PackedEvents.inflated(self._chunks[number]).unpacked()

    def _grow(self) -> bool:
        if batch := next(self._source, None):
            chunk = PackedEvents.of(batch, self._last_cell)
            self._last_cell = chunk.cell_after(len(batch))
            self._chunks.append(chunk.deflated(1))
            self.length += len(batch)
            self.weight += len(self._chunks[-1])
        return bool(batch)

    def _parts(self, first: int, last: int) -> Iterator[PackedEvents]:
        for number in range(first // CHUNK_EVENTS, (last - 1) // CHUNK_EVENTS + 1):
            start = number * CHUNK_EVENTS
            chunk = PackedEvents.inflated(self._chunks[number])
            yield chunk.part(max(first - start, 0), last - start)


class Feeds:
    """Those of the classes that were last used."""

    def __init__(self) -> None:
        # A feed that is over the limit by itself is kept, alone.
        self._cache: LRUCache[str, tuple[tuple[str, int], Feed]] = LRUCache(
            _MAX_BYTES, getsizeof=lambda entry: min(entry[1].weight, _MAX_BYTES)
        )

    def get(self, code: str, run_id: str, make: Callable[[], Feed], revision: int = 0) -> Feed:
        """An unfinished run's feed lasts for one revision: another process may have extended it."""
        (cached_id, cached_revision), feed = self._cache.get(code, (("", 0), None))
        if not feed or cached_id != run_id or (feed.is_unfinished and cached_revision != revision):
            feed = make()
        # Stored again at each use, since a feed grows and the cache weighs only what it stores.
        self._cache[code] = (run_id, revision), feed
        return feed

    def drop(self, code: str) -> None:
        self._cache.pop(code, None)
