"""The iterators of maps and sets."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from solvers.c import kinds
from solvers.c.errors import CodeError, RunError
from solvers.c.kinds import Kind
from solvers.c.memory import Address, Block
from solvers.cpp import lifetime, registry
from solvers.cpp.library.iterators import Cursor
from solvers.cpp.library.maps.keyed import Keyed
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import Borrowed, Call, Overload, runs
from solvers.cpp.showing.tables import key_text
from solvers.cpp.tables import Table
from solvers.i18n import translatable
from solvers.tracing.listing import MAX_TEXT


@dataclass(slots=True)
class Position:
    """It never changes. A reverse iterator's is just after its element, as in C++."""

    holder: list[Table]
    entry: Block | None
    """None at the end."""
    hint: int = field(compare=False)
    """The index that the entry had, and still has unless others have come or gone before it."""

    @staticmethod
    def at(table: Table, index: int) -> "Position":
        entry = table.entries[index] if index < len(table.entries) else None
        return Position(table.holder, entry, index)

    @property
    def table(self) -> Table:
        return self.holder[0]

    def check(self) -> None:
        if self.table.is_gone or (self.entry is not None and self.entry.is_gone):
            text = translatable(
                "This iterator is no longer valid: its element was erased, or its container no "
                "longer exists. To erase in a loop, write it = m.erase(it)."
            )
            raise RunError(text)

    def index_in(self, table: Table) -> int:
        self.check()
        if table is not self.table:
            raise RunError(translatable("This iterator belongs to another container."))
        if self.entry is None:
            return len(table.entries)
        is_right = self.hint < len(table.entries) and table.entries[self.hint] is self.entry
        return self.hint if is_right else table.entries.index(self.entry)


@dataclass(frozen=True)
class TableCursor(Cursor):
    key: Kind
    owner: str = field(default="", compare=False)
    """The name of the container's type."""
    is_reverse: bool = False

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"{self.owner}::{'reverse_' * self.is_reverse}iterator"

    def shown(self, value: Any) -> object:
        """By its key. The element of a reverse one may change as others are inserted."""
        if self.is_reverse or (value.entry is not None and value.entry.is_gone):
            return "iterator"
        if value.entry is None:
            return "end()"
        return f"→{key_text(lifetime.load(self.key, (value.entry, 0)), self.key)}"[:MAX_TEXT]

    def address(self, value: Position) -> Address:
        if self.is_reverse:
            index = value.index_in(value.table)
            entry = value.table.entries[index - 1] if index else None
        else:
            value.check()
            entry = value.entry
        if entry is None:
            text = translatable(
                "This iterator points at no element. end() is one past the last element, and "
                "find() gives it when the key is not there."
            )
            raise RunError(text)
        return entry, 0

    def moved(self, value: Position, count: int) -> Position:
        index = value.index_in(value.table) + (-count if self.is_reverse else count)
        if not 0 <= index <= len(value.table.entries):
            raise RunError(translatable("This iterator cannot move before begin() or past end()."))
        return Position.at(value.table, index)

    def between(self, first: Position, last: Position) -> list[Address]:
        entries = first.table.entries[slice(*self.bounds(first.table, first, last))]
        return [(entry, 0) for entry in entries[:: -1 if self.is_reverse else 1]]

    def bounds(self, table: Table, first: Position, last: Position) -> tuple[int, int]:
        low, high = (
            each.index_in(table) for each in (first, last)[:: -1 if self.is_reverse else 1]
        )
        if low > high:
            raise RunError(translatable("This range ends before it begins."))
        return low, high


def cursor_for(kind: Keyed, is_reverse: bool = False) -> TableCursor:
    return TableCursor(kind.of, kind.key, kind.name, is_reverse)


def _offer_type(name: str) -> None:
    registry.INNER_TYPES[name].append(
        lambda outer: cursor_for(outer, "reverse" in name) if isinstance(outer, Keyed) else None
    )


for _name in ("iterator", "const_iterator", "reverse_iterator", "const_reverse_iterator"):
    _offer_type(_name)


@registry.method(Keyed, "begin end cbegin cend rbegin rend crbegin crend")
def _ends(call: Call) -> Iterator[Overload]:
    cursor = cursor_for(call.kind, "r" in call.name)
    if call.kind.is_ordered or not cursor.is_reverse:
        is_last = call.name.endswith("end") != cursor.is_reverse
        yield runs(_end, cursor, Borrowed(call.kind), given=(is_last,))


def _end(_at: Site, is_last: bool, table: Table) -> Position:
    return Position.at(table, len(table.entries) if is_last else 0)


@registry.operator("== !=", TableCursor)
def _comparisons(call: Call) -> Iterator[Overload]:
    yield runs(_are_same, kinds.BOOL, call.kind, call.kind, given=(call.name == "==",))


def _are_same(_at: Site, wanted: bool, a: Position, b: Position) -> int:
    a.check()
    b.check()
    if a.table is not b.table:
        raise RunError(translatable("These two positions are not in the same container."))
    return int((a.entry is b.entry) == wanted)


@registry.operator("+ - += -= < > <= >= []", TableCursor)
def _jumps(call: Call) -> Iterator[Overload]:
    text = translatable(
        "An iterator of a map or a set moves one step at a time, so {sign} cannot be used with "
        "it. Use ++, --, !=, next, prev or distance."
    )
    raise CodeError(call.line, text, sign=call.name)
