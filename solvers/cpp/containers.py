"""What a container that keeps its elements in a row is at run time."""

from typing import Any

from solvers.c import kinds, memory
from solvers.c.kinds import Kind
from solvers.c.memory import Address, Block


class Sequence:
    """It keeps its identity for life. Its length changes only through these methods, so that
    whatever shows it has one place to listen."""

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

    def splice(self, _line: int, index: int, count: int, slots: list[Any]) -> None:
        """Puts those slots in the place of `count` elements, which the caller has destroyed."""
        if len(self.items) + len(slots) > memory.MAX_SLOTS:
            raise MemoryError
        self.items[index * self.step : (index + count) * self.step] = slots

    def relocate(self, _line: int, capacity: int) -> None:
        """Moves the elements, so that every address of one dangles."""
        old, self.capacity = self.items, capacity
        self.items = self._block(old, old.name)
        memory.expire(old)

    def end(self, _line: int) -> None:
        memory.expire(self.items)

    def _block(self, slots: list[Any], name: str) -> Block:
        block = Block(slots)
        block.name, block.element = name, self.element
        return block
