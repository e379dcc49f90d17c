"""Packs a run's events small enough to send to a whole room. features/classroom/packing.ts
unpacks them.

An event's cell is given as a shift from the cell before. A run then has only a few dozen distinct
events, so each is listed once, and the run is a text with one character an event. That deflates to
a few hundredths of the JSON.
"""

import base64
import json
import marshal
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from solvers.grid import Cell
from solvers.tracing import events
from solvers.tracing.events import Event

_FIRST_CHARACTER = 35
_MAX_INDEX = 2**20
_MAX_TABLE_LENGTH = 200_000
"""In characters. It bounds a message, and keeps the symbols short of UTF-16's surrogates."""
_CELL_IN_ARGUMENTS = {events.VISIT, events.CALL, events.LOOK}
_CELL_IN_FIELDS = {events.WRITE, events.REVEAL}


@dataclass(frozen=True)
class PackedEvents:
    origin: Cell
    """The cell that the first shift is from."""
    table: list[Any]
    """Each entry is an event, or `down, right` and then an event without its cell."""
    symbols: str

    @classmethod
    def of(cls, batch: Iterable[Event], origin: Cell) -> "PackedEvents":
        known: dict[bytes | str, str] = {}
        table: list[Any] = []
        symbols = []
        for entry in _shifted(batch, origin):
            if (symbol := known.get(key := _key_of(entry))) is None:
                symbol = known[key] = chr(_FIRST_CHARACTER + len(table))
                table.append(entry)
            symbols.append(symbol)
        return cls(origin, table, "".join(symbols))

    @classmethod
    def joined(cls, parts: Iterable["PackedEvents"]) -> "PackedEvents":
        """As many of the consecutive parts as fit in a message, and at least the first."""
        known: dict[str, int] = {}
        table: list[Any] = []
        origins, texts, length = [], [], 0
        for part in parts:
            renumbered = {}
            for symbol, entry in part.entries().items():
                if (key := repr(entry)) not in known:
                    known[key] = _FIRST_CHARACTER + len(table)
                    table.append(entry)
                    length += len(key)
                renumbered[ord(symbol)] = known[key]
            origins.append(part.origin)
            texts.append(part.symbols.translate(renumbered))
            if length > _MAX_TABLE_LENGTH:
                break
        return cls(origins[0], table, "".join(texts))

    @classmethod
    def inflated(cls, data: bytes) -> "PackedEvents":
        (row, col), table, symbols = json.loads(zlib.decompress(data, -zlib.MAX_WBITS))
        return cls((row, col), table, symbols)

    def deflated(self, level: int) -> bytes:
        text = json.dumps([self.origin, self.table, self.symbols], separators=(",", ":"))
        return zlib.compress(text.encode(), level, -zlib.MAX_WBITS)

    def for_sending(self) -> str:
        return base64.b64encode(self.deflated(9)).decode()

    def entries(self) -> dict[str, Any]:
        """Those of the table that are used, by symbol."""
        return {s: self.table[ord(s) - _FIRST_CHARACTER] for s in dict.fromkeys(self.symbols)}

    def cell_after(self, count: int) -> Cell:
        (row, col), passed = self.origin, self.symbols[:count]
        for symbol, entry in self.entries().items():
            if not isinstance(entry[0], str):
                times = passed.count(symbol)
                row, col = row + times * entry[0], col + times * entry[1]
        return row, col

    def part(self, first: int, last: int) -> "PackedEvents":
        origin = self.cell_after(first) if first else self.origin
        return PackedEvents(origin, self.table, self.symbols[first:last])

    def unpacked(self) -> list[Event]:
        (row, col), entries = self.origin, self.entries()
        batch: list[Event] = []
        for entry in map(entries.__getitem__, self.symbols):
            if isinstance(entry[0], str):
                batch.append(tuple(entry))
                continue
            row, col = row + entry[0], col + entry[1]
            cell = (row, col) if entry[2] in _CELL_IN_FIELDS else ((row, col),)
            batch.append((*entry[2:5], *cell, *entry[5:]))
        return batch


def _key_of(entry: tuple[Any, ...]) -> bytes | str:
    """Not the entry itself, since True equals 1 and a list has no hash."""
    try:
        # Far quicker than repr. Later versions can write equal values differently.
        return marshal.dumps(entry, 2)
    except ValueError:
        return repr(entry)


def _shifted(batch: Iterable[Event], origin: Cell) -> Iterator[tuple[Any, ...]]:
    row, col = origin
    for event in batch:
        if event[0] in _CELL_IN_FIELDS:
            cell, rest = event[3:5], event[5:]
        elif event[0] in _CELL_IN_ARGUMENTS and len(event) > 3:
            cell, rest = event[3], event[4:]
        else:
            yield event
            continue
        match cell:
            case (i, j) if type(i) is type(j) is int and abs(i) + abs(j) < _MAX_INDEX:
                yield (i - row, j - col, *event[:3], *rest)
                row, col = i, j
            case _:
                yield event
