"""Keeps a map or a set up to date in the trace, where it is a dict or a set as in Python."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from solvers.c import kinds, memory
from solvers.c.kinds import Array, IntType, Kind, Real, Struct
from solvers.c.memory import Block
from solvers.c.showing import plain
from solvers.c.showing.mirror import Mirror
from solvers.c.showing.parts import Part, divided, objects_in
from solvers.cpp import lifetime
from solvers.cpp.kinds import Class
from solvers.cpp.library.text import STRING
from solvers.cpp.tables import Table
from solvers.tracing import events
from solvers.tracing.listing import MAX_ITEMS, MAX_TEXT

if TYPE_CHECKING:
    from solvers.cpp.library.maps.keyed import Keyed
    from solvers.cpp.showing.objects import Objects


def follow(objects: "Objects", table: Table, kind: "Keyed", use: str) -> object:
    """Unless it is too large, in which case it is shown as its type."""
    count = len(table.entries)
    if not objects.allowance.admits(2 * count, 1 + count * _objects_in_entry(kind)):
        return kind.name[:MAX_TEXT]
    table.mirror = mirror = TableMirror(objects, table, kind)
    objects.queue(mirror, mirror.root, use)
    return {"ref": mirror.root.id}


def constant(value: Any, kind: Kind) -> object:
    """A key never changes, so most need no object of their own. None for one that does."""
    if not _is_constant(kind):
        return None
    if isinstance(kind, Struct):
        return [constant(value[first], part) for part, first in kind.members.values()]
    if kind == STRING:
        return plain.quoted_text(Block([*value.items[: 4 * MAX_TEXT], 0]))
    return plain.plain(value, kind)


def key_text(value: Any, kind: Kind) -> str:
    shown = constant(value, kind)
    if isinstance(shown, list):
        return "{" + ", ".join(map(str, shown)) + "}"
    return str(memory.shown(value, kind) if shown is None else shown)


def text_of(table: Table, kind: "Keyed") -> str:
    entries = (key_text(lifetime.load(kind.of, (entry, 0)), kind.of) for entry in table.entries)
    return "{" + ", ".join(entries) + "}"


def _is_constant(kind: Kind, may_have_parts: bool = True) -> bool:
    if may_have_parts and isinstance(kind, Struct) and not isinstance(kind, Class):
        parts = [part for part, _ in kind.members.values()]
        return len(parts) <= MAX_ITEMS and all(_is_constant(part, False) for part in parts)
    return isinstance(kind, IntType | Real) or kind == STRING


def _objects_in_entry(kind: "Keyed") -> int:
    in_key = 0 if _is_constant(kind.key) else objects_in(kind.key)
    return in_key + objects_in(kind.mapped or kinds.VOID)


@dataclass(slots=True, eq=False)
class _Whole(Part):
    family: str = ""

    @property
    def shape(self) -> str:
        return "dict" if self.family.endswith("map") else "set"

    @property
    def detail(self) -> dict[str, str]:
        return {"type": self.family}


class TableMirror(Mirror):
    _objects: "Objects"

    def __init__(self, objects: "Objects", table: Table, kind: "Keyed") -> None:
        root = _Whole(objects.allowance.new_id(), kind, 0, "", family=kind.title)
        super().__init__(objects, Block(), root)
        self.table, self.kind = table, kind
        self._width, self._inner = 2 if kind.mapped else 1, _objects_in_entry(kind)

    def items_of(self, _part: Part) -> list[object]:
        return self._follow(range(len(self.table.entries)))

    def spliced(self, line: int, index: int, removed: int, added: int) -> None:
        if not (removed or added):
            return
        objects, width = self._objects, self._width
        is_small = width * len(self.table.entries) <= events.MAX_OBJECT_ITEMS
        if not (is_small and objects.allowance.admits(width * added, self._inner * added)):
            self.unfollow(line, self.root, self.kind.title)
            return
        items = self._follow(range(index, index + added))
        objects.flush(line)
        objects.emit((events.SPLICE, line, self.root.id, width * index, width * removed, items))

    def unfollow(self, line: int, part: Part, text: str) -> None:
        super().unfollow(line, part, text)
        self.table.mirror = None
        for entry in self.table.entries:
            if entry.mirror:
                for inner in entry.mirror.root.inner.values():
                    super().unfollow(line, inner, inner.kind.name)
            entry.mirror = None

    def ended(self, line: int) -> None:
        self._objects.passed.pop(self.root.id, None)
        if self.has_escaped:
            self.freed(line)
        self.table.mirror = None

    def _follow(self, indexes: range) -> list[object]:
        return [item for n in indexes for item in EntryMirror(self._objects, self, n).items()]


@dataclass(slots=True, eq=False)
class _Entry(Part):
    """It has the id of its table. Its `inner` are a key and a value that are structs or arrays."""

    mirror: "EntryMirror | None" = None

    def holder_of(self, slot: int) -> tuple[Part, int, Kind]:
        for inner in self.inner.values():
            if slot in inner.slots:
                return inner.holder_of(slot)
        assert self.mirror  # noqa: S101 - for the type checker
        return self, 2 * self.mirror.index() + 1, self.item_at(slot)[1]

    def pointer_to(self, slot: int, to: Kind) -> dict[str, object] | None:
        """A place in the table itself would go out of date as other entries come and go."""
        within = (each for each in self.inner.values() if slot in each.slots and to != self.kind)
        return next((each.pointer_to(slot, to) for each in within), None)


class EntryMirror(Mirror):
    def __init__(self, objects: "Objects", whole: TableMirror, index: int) -> None:
        block, root = whole.table.entries[index], _Entry(whole.root.id, whole.kind.of, 0, "")
        super().__init__(objects, block, root)
        self._whole, self._rank = whole, whole.table.ranks[index]
        root.mirror = block.mirror = self

    def index(self) -> int:
        table = self._whole.table
        first = 0 if self._rank is None else bisect_left(table.ranks, self._rank)
        return table.entries.index(self._block, first)

    def items(self) -> list[object]:
        """Its key, and in a map its value. The caller flushes."""
        kind = self._whole.kind
        key = constant(kind.key_at((self._block, 0)), kind.key)
        items = [self._follow(0, 0, kind.key) if key is None else key]
        return [*items, self._follow(1, kind.key_slots, kind.mapped)] if kind.mapped else items

    def referred(self, slot: int, to: Kind) -> object:
        """For a reference into it: a key as itself, and the rest by their key. None if the
        reference is to an object."""
        kind = self._whole.kind
        if slot < kind.key_slots and not (kind.mapped and to == kind.of):
            return constant(lifetime.load(to, (self._block, slot)), to)
        key = key_text(kind.key_at((self._block, 0)), kind.key)[: MAX_TEXT // 2]
        if to == kind.of:
            return f"{{{key}, …}}"
        return f"{kind.title}[{key}]" if isinstance(kind.mapped, IntType | Real) else None

    def unfollow(self, line: int, _part: Part, _text: str) -> None:
        self._whole.unfollow(line, self._whole.root, self._whole.kind.title)

    def _follow(self, number: int, slot: int, kind: Kind) -> object:
        if not isinstance(kind, Struct | Array):
            return self._item(self.root, slot, kind)
        part = self.root.inner[number] = divided(kind, slot, "", self._objects.allowance.new_id)
        self._objects.queue(self, part, "")
        return {"ref": part.id}
