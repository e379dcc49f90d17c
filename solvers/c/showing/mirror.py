"""Keeps the objects of one block up to date in the trace."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from solvers.c import kinds
from solvers.c.kinds import Array, Kind, Opaque, Pointer, Struct
from solvers.c.memory import Block
from solvers.c.showing import plain
from solvers.c.showing.parts import POOL, Part, fields_of
from solvers.tracing import events
from solvers.tracing.listing import MAX_TEXT

if TYPE_CHECKING:
    from solvers.c.showing.objects import Objects


class Mirror:
    def __init__(self, objects: "Objects", block: Block, root: Part) -> None:
        self._objects, self._block, self.root = objects, block, root
        self.is_held = False
        """Whether a local has pointed into the block."""
        self.has_escaped = False
        """Whether a result, a global or some memory has."""
        element = block.element or kinds.VOID
        self._is_plain = not root.inner and plain.is_shown_as_it_is(element)
        self._shared_slots, self._has_strings = _traits_of(element)
        self._has_strings |= element == kinds.CHAR and isinstance(root.kind, Array)
        self._has_long_characters = self._is_freed = False

    def items_of(self, part: Part) -> list[object]:
        kind = part.kind
        if isinstance(kind, Struct):
            items: list[object] = []
            for number, (name, member, first) in enumerate(zip(*fields_of(kind)[:3], strict=True)):
                inner = part.inner.get(number)
                slot = part.first + first
                items += name, {"ref": inner.id} if inner else self._item(part, slot, member)
            return items
        if part.inner:
            return [{"ref": inner.id} for inner in part.inner.values()]
        leaf, slots = kinds.element_of(kind), part.slots
        if plain.is_shown_as_it_is(leaf):
            return self._block[slots.start : slots.stop]
        return [self._item(part, slot, leaf) for slot in slots]

    def stored(self, line: int, slot: int) -> None:
        allowance = self._objects.allowance
        if self._is_plain and allowance.room >= 2:
            allowance.room -= 2
            self._objects.emit((events.SET, line, self.root.id, (slot, self._block[slot])))
        else:
            self.stored_all(line, (slot,))

    def stored_all(self, line: int, slots: Sequence[int]) -> None:
        objects = self._objects
        changes = self._changes(slots)
        objects.flush(line)
        if not objects.allowance.spends(sum(map(len, changes.values()))):
            self.unfollow(line, self.root, self.root.kind.name)
            return
        for number, pairs in changes.items():
            objects.emit((events.SET, line, number, pairs))

    def unfollow(self, line: int, part: Part, text: str) -> None:
        for each in part.with_inner():
            if each.is_followed and each.id != POOL:
                each.is_followed = False
                own = text if each is part else each.name or each.kind.name
                self._objects.emit((events.UNFOLLOW, line, each.id, own[:MAX_TEXT]))
        if part is self.root:
            self._block.mirror = None

    def freed(self, line: int) -> None:
        """An inner object is seen only through its holder, unless a pointer leads to it."""
        for part in self.root.with_inner() if not self._is_freed else ():
            if part.is_followed and part.id != POOL and (part is self.root or part.is_pointed_into):
                self._objects.emit((events.FREE, line, part.id))
        self._is_freed = True

    def _changes(self, slots: Sequence[int]) -> dict[int, list[object]]:
        """For each object, its places and their values in turn."""
        if self._is_plain:
            return {self.root.id: [each for slot in slots for each in (slot, self._block[slot])]}
        changes: dict[int, list[object]] = {}
        for slot in self._touched_by(slots):
            part, place, kind = self.root.holder_of(slot)
            if part.is_followed and not isinstance(kind, Array | Struct):
                changes.setdefault(part.id, []).extend((place, self._item(part, slot, kind)))
        return changes

    def _touched_by(self, slots: Sequence[int]) -> Sequence[int]:
        """A store also changes a union's other members, and how the bytes beside it read."""
        block, step = self._block, self._shared_slots
        if step:
            firsts = {slot - slot % step for slot in slots}
            return [slot for first in sorted(firsts) for slot in range(first, first + step)]
        if not self._has_strings:
            return slots
        touched = set(slots)
        for slot in slots:
            value = block[slot]
            if self._has_long_characters or (type(value) is int and value < 0):
                part = self.root.holder_of(slot)[0]
                if part.shape == "string":
                    near = range(slot + 1 - plain.LONGEST_CHARACTER, slot + plain.LONGEST_CHARACTER)
                    touched.update(each for each in near if each in part.slots)
        return sorted(touched)

    def _item(self, part: Part, slot: int, kind: Kind) -> object:
        value = self._block[slot]
        if value is None:
            return None
        if isinstance(kind, Pointer):
            return self._objects.stored_pointer(value, kind.to)
        if isinstance(kind, Opaque):
            return self._objects.opaque(value, kind)
        if kind == kinds.CHAR and isinstance(part.kind, Array):
            if value >= 0:
                return plain.character(value)
            self._has_long_characters = True
            return plain.long_character(self._block, slot, part.slots)
        return plain.plain(value, kind)


@lru_cache(maxsize=256)
def _traits_of(element: Kind) -> tuple[int, bool]:
    """Its slots if it has a union, or else 0, and whether it is a struct with characters in it."""
    shared = int(kinds.slots_of(element)) if kinds.has_union(element) else 0
    return shared, isinstance(element, Struct) and kinds.CHAR in kinds.leaves_of(element)
