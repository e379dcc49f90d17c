"""A class's one log of events, from which every follower is served.

It is made again from the class's run whenever it is missing, so any process can serve any class.
"""

import base64
import json
import zlib
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any

import gevent
from gevent.lock import Semaphore

from solvers.tracing.events import Event
from solvers.tracing.trace_file import OWN_PUZZLE

CHUNK_EVENTS = 1000
_CHUNKS_A_PULL = 20
_MOST_BYTES = 150 * 1024 * 1024
_LEAST_BYTES = 100_000
_BYTES_A_CELL = 450
"""A run may hold a frame for each cell."""


class Feed:
    LONGEST_PULL = _CHUNKS_A_PULL * CHUNK_EVENTS

    def __init__(self, header: Mapping[str, Any], batches: Iterator[list[Event]]) -> None:
        """Each batch but the last has `CHUNK_EVENTS` events."""
        self.header = header
        self.is_of_program = header.get("puzzle") == OWN_PUZZLE
        """A student's own. No question is asked of it, so its steps ahead are no secret."""
        self.length = 0
        cells = header["boards"][0]["cells"] if header["boards"] else [[]]
        self.weight = _LEAST_BYTES + _BYTES_A_CELL * len(cells) * len(cells[0])
        self._source = batches
        self._chunks: list[bytes] = []
        self._unpacked: tuple[int, list[Event]] = (-1, [])
        self._growing = Semaphore()

    def reach(self, step: int) -> int:
        """Returns the step, or the run's last if that comes first."""
        while self.length < step:
            with self._growing:
                gevent.sleep(0)
                if self.length < step and not self._grow():
                    break
        return min(step, self.length)

    def between(self, first: int, last: int) -> list[Event]:
        numbers = range(first // CHUNK_EVENTS, (last - 1) // CHUNK_EVENTS + 1)
        joined = [event for number in numbers for event in self._chunk(number)]
        return joined[first % CHUNK_EVENTS :][: last - first]

    def pulled(self, first: int, last: int, packed: bool) -> dict[str, object]:
        """Some of the events from `first`, and none from `last` on.

        Whole chunks go as they are kept, a twentieth of the size, to a page that can unpack them.
        """
        number = first // CHUNK_EVENTS
        whole = self._chunks[number : min(last // CHUNK_EVENTS, number + _CHUNKS_A_PULL)]
        if packed and whole:
            texts = tuple(base64.b64encode(chunk).decode() for chunk in whole)
            return {"from": number * CHUNK_EVENTS, "packed": texts}
        end = min(last, (number + 1) * CHUNK_EVENTS)
        return {"from": first, "events": tuple(self.between(first, end) if first < end else ())}

    def batches(self) -> Iterator[list[Event]]:
        for number in count():
            if self.reach(number * CHUNK_EVENTS + 1) <= number * CHUNK_EVENTS:
                return
            yield self._chunk(number)

    def _grow(self) -> bool:
        if batch := next(self._source, None):
            self._unpacked = len(self._chunks), batch
            self._chunks.append(zlib.compress(json.dumps(batch, separators=(",", ":")).encode(), 3))
            self.length += len(batch)
            self.weight += len(self._chunks[-1])
        return bool(batch)

    def _chunk(self, number: int) -> list[Event]:
        if self._unpacked[0] != number:
            self._unpacked = (
                number,
                list(map(tuple, json.loads(zlib.decompress(self._chunks[number])))),
            )
        return self._unpacked[1]


class Feeds:
    """Those of the classes that were last used."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, tuple[str, Feed]] = OrderedDict()

    def get(self, code: str, run_id: str, make: Callable[[], Feed]) -> Feed:
        if self._kept.get(code, ("",))[0] != run_id:
            self._kept[code] = run_id, make()
            self._kept.move_to_end(code)
            while (
                len(self._kept) > 1 and sum(f.weight for _, f in self._kept.values()) > _MOST_BYTES
            ):
                self._kept.popitem(last=False)
        self._kept.move_to_end(code)
        return self._kept[code][1]

    def drop(self, code: str) -> None:
        self._kept.pop(code, None)
