"""What a container that keeps its elements in a row is at run time."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from solvers.c import kinds, memory
from solvers.c.kinds import Kind
from solvers.c.memory import Address, Block

if TYPE_CHECKING:
    from solvers.cpp.showing.sequences import SequenceMirror


class Sequence:
    """It keeps its identity for life. Its length changes only through these methods, so that
    whatever shows it has one place to listen."""

    shown: object = None
    """Once the trace has met it, the reference to it, or the text that stands for it."""
    mirror: "SequenceMirror | None" = None
    on_reshape: Callable[[int], None] | None = None
    """Told the line after each splice and at its end, while it is a board or a board's row."""

    def __init__(self, element: Kind, slots: list[Any]) -> None:
        self.element, self.step = element, int(kinds.slots_of(element))
        self.items = self._block(slots, "")
        """The elements' slots. Pointers, references and iterators are addresses in it."""
        self.capacity = self.size

    @property
    def size(self) -> int:
        return len(self.items) // self.step

    def address(self, index: int) -> Address:
        return self.items, index * self.step

    def splice(self, line: int, index: int, count: int, slots: list[Any]) -> None:
        """Puts those slots in the place of `count` elements, which the caller has destroyed."""
        if len(self.items) + len(slots) > memory.MAX_SLOTS:
            raise MemoryError
        self.items[index * self.step : (index + count) * self.step] = slots
        if self.mirror:
            self.mirror.spliced(line, index, count, len(slots) // self.step)
        if self.on_reshape:
            self.on_reshape(line)

    def relocate(self, _line: int, capacity: int) -> None:
        """Moves the elements, so that every address of one dangles."""
        old, self.capacity = self.items, capacity
        self.items = self._block(old, old.name)
        self.items.watch, old.watch, old.mirror = old.watch, None, None
        if self.mirror:
            self.mirror.follow(self.items)
        memory.expire(old)

    def written(self, _line: int, _slot: int, _value: Any) -> None:
        """Whoever takes `items.watch` over passes each write on to this."""

    def exchange(self, line: int, other: "Sequence") -> None:
        """Swaps their elements, whose addresses go with them."""
        mine, theirs = self.items[:], other.items[:]
        self.splice(line, 0, self.size, theirs)
        other.splice(line, 0, other.size, mine)
        a, b = self.items, other.items
        a[:], b[:], self.items, other.items = mine, theirs, b, a
        a.watch, b.watch, a.mirror, b.mirror = b.watch, a.watch, None, None
        a.name, b.name = b.name, a.name
        self.capacity, other.capacity = other.capacity, self.capacity
        for each in (self, other):
            if each.mirror:
                each.mirror.follow(each.items)

    def end(self, line: int) -> None:
        memory.expire(self.items)
        if self.mirror:
            self.mirror.ended(line)
        if self.on_reshape:
            self.on_reshape(line)

    def _block(self, slots: list[Any], name: str) -> Block:
        block = Block(slots)
        block.name, block.element = name, self.element
        # A pointer must not make it an object of its own, whose length could not change.
        block.shown = "…"
        return block


def store_together(line: int, block: Block, moves: list[tuple[int, list[Any]]]) -> None:
    """Stores each list from its slot on, as one step: between two, an element would be missing."""
    mirror, block.mirror, changed = block.mirror, None, list[int]()
    for first, slots in moves:
        changed += (slot for slot, value in enumerate(slots, first) if block[slot] != value)
        memory.store_all(line, block, first, slots)
    block.mirror = mirror
    if mirror and changed:
        mirror.stored_all(line, sorted(changed))
