"""How one block of memory divides into objects: an array of rows, a struct with an array in it."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from solvers.c import kinds
from solvers.c.kinds import Array, Kind, Opaque, Pointer, Struct
from solvers.tracing.listing import MAX_TEXT

POOL = -1
"""In place of an id, for an array that is no object itself, though some of its items are."""


class Fields(NamedTuple):
    names: tuple[str, ...]
    kinds: tuple[Kind, ...]
    firsts: tuple[int, ...]
    is_node: bool
    """Whether it can point at a struct."""


@lru_cache(maxsize=256)
def fields_of(struct: Struct) -> Fields:
    declared, firsts = zip(*struct.members.values(), strict=True)
    members = tuple(map(kinds.unwrapped, declared))
    targets = (leaf.to for leaf in map(kinds.element_of, members) if isinstance(leaf, Pointer))
    is_node = any(isinstance(each, Struct) for each in targets)
    return Fields(tuple(name[:MAX_TEXT] for name in struct.members), members, firsts, is_node)


def objects_in(kind: Kind) -> int:
    if isinstance(kind, Array):
        return 1 + int(kind.length or 0) * objects_in(kind.of)
    return _objects_in_struct(kind) if isinstance(kind, Struct) else int(isinstance(kind, Opaque))


@lru_cache(maxsize=256)
def _objects_in_struct(struct: Struct) -> int:
    return 1 + sum(map(objects_in, fields_of(struct).kinds))


@dataclass(slots=True, eq=False)
class Part:
    """One object. Its kind is an array with its length, a struct, or else a variable's."""

    id: int
    kind: Kind
    first: int
    name: str
    step: int = 1
    """The slots of an array's item."""
    inner: dict[int, "Part"] = field(default_factory=dict)
    """The items or members that are objects themselves, by their number."""
    is_followed: bool = True
    is_pointed_into: bool = False

    @property
    def slots(self) -> range:
        return range(self.first, self.first + int(kinds.slots_of(self.kind)))

    @property
    def shape(self) -> str:
        if isinstance(self.kind, Array):
            return "string" if self.kind.of == kinds.CHAR else "list"
        return "record" if isinstance(self.kind, Struct) else "variable"

    @property
    def detail(self) -> dict[str, str]:
        detail = {"name": self.name[:MAX_TEXT]} if self.name else {}
        if isinstance(self.kind, Struct):
            detail["type"] = self.kind.title[:MAX_TEXT]
        return detail

    def item_at(self, slot: int) -> tuple[int, Kind]:
        """The number and the type of the item or member that has that slot."""
        kind = self.kind
        if isinstance(kind, Array):
            return (slot - self.first) // self.step, kind.of
        if isinstance(kind, Struct):
            fields = fields_of(kind)
            number = bisect_right(fields.firsts, slot - self.first) - 1
            return number, fields.kinds[number]
        return slot - self.first, kind

    def holder_of(self, slot: int) -> tuple["Part", int, Kind]:
        """The innermost object that has that slot, the slot's place in its items, and its type."""
        number, kind = self.item_at(slot)
        if number in self.inner and self.is_followed:
            return self.inner[number].holder_of(slot)
        return self, 2 * number + 1 if isinstance(self.kind, Struct) else number, kind

    def with_inner(self) -> list["Part"]:
        found = [self]
        for part in found:
            found += part.inner.values()
        return found

    def pointer_to(self, slot: int, to: Kind) -> dict[str, object] | None:
        """None if the slot is in no object, or in one that is no longer followed."""
        own = self.kind
        if not self.is_followed:
            return None
        self.is_pointed_into = True
        if isinstance(own, Struct):
            if slot == self.first and (to is own or not kinds.is_object(to)):
                return {"ref": self.id}
            if slot not in self.slots:
                return None
        number, kind = self.item_at(slot)
        is_array = isinstance(own, Array)
        if not (is_array or isinstance(own, Struct) or number == 0):
            return None
        inner = self.inner.get(number)
        is_at_item = is_array and slot == self.first + number * self.step and _is_item(kind, to)
        # A pointer into a pool of nodes means one node, and a pointer into other arrays a place.
        if inner and (not is_at_item or (isinstance(kind, Struct) and fields_of(kind).is_node)):
            return inner.pointer_to(slot, to)
        if isinstance(own, Struct):
            return {"ref": self.id, "at": fields_of(own).names[number]}
        return {"ref": self.id, "at": number} if is_at_item or not is_array else None


def divided(kind: Kind, first: int, name: str, new_id: Callable[[], int]) -> Part:
    """A value of that type as objects. Their ids rise in the order of `with_inner`."""
    parts = [Part(new_id(), kinds.unwrapped(kind), first, name)]
    for part in parts:
        own, inner = part.kind, list[tuple[int, Kind, int, str]]()
        if isinstance(own, Struct):
            members = enumerate(zip(*fields_of(own)[:3], strict=True))
            inner = [(number, member, at, f".{word}") for number, (word, member, at) in members]
        elif isinstance(own, Array) and isinstance(own.of, Array | Struct):
            part.step = int(kinds.slots_of(own.of)) or 1
            inner = [(n, own.of, n * part.step, f"[{n}]") for n in range(int(own.length or 0))]
        for number, member, at, suffix in inner:
            if isinstance(member, Array | Struct):
                made = Part(new_id(), member, part.first + at, part.name and part.name + suffix)
                parts.append(part.inner.setdefault(number, made))
    return parts[0]


def _is_item(item: Kind, to: Kind) -> bool:
    """Whether a pointer to `to` means the whole item, and not something at its start."""
    if isinstance(item, Array):
        return isinstance(to, Array) and _is_item(item.of, to.of)
    return not isinstance(item, Struct) or to is item or not kinds.is_object(to)
