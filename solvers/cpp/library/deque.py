"""`deque`. A reference to an element stays good while others come and go at either end."""

from dataclasses import dataclass
from typing import Any

from solvers.c import memory
from solvers.c.kinds import Kind
from solvers.c.memory import Address, Block
from solvers.cpp import registry
from solvers.cpp.containers import Sequence
from solvers.cpp.library import vector
from solvers.cpp.library.iterators import RowCursor


class DoubleEnded(Sequence):
    """An element's slots shift when the front changes. So the program is lent a Block of that one
    element, which is kept equal to it, and expires when it leaves."""

    def __init__(self, element: Kind, slots: list[Any]) -> None:
        super().__init__(element, slots)
        self.dropped = 0
        """An element's index plus this never changes."""
        self._lent: dict[int, Block] = {}
        self.items.watch = self.written

    def lend(self, index: int) -> Address:
        number, first = index + self.dropped, index * self.step
        if number not in self._lent:
            block = self._lent[number] = self._block(self.items[first : first + self.step], "…")
            block.watch = lambda line, slot, value: memory.store(
                line, self.items, (number - self.dropped) * self.step + slot, value
            )
        return self._lent[number], 0

    def splice(self, line: int, index: int, count: int, slots: list[Any]) -> None:
        is_last, first = index + count == self.size, index + self.dropped
        gone = list(self._lent) if index and not is_last else range(first, first + count)
        memory.expire(*(self._lent.pop(number, None) for number in gone))
        if not (index or is_last):
            self.dropped += count - len(slots) // self.step
        super().splice(line, index, count, slots)

    def end(self, line: int) -> None:
        memory.expire(*self._lent.values())
        super().end(line)

    def written(self, _line: int, slot: int, value: Any) -> None:
        if block := self._lent.get(slot // self.step + self.dropped):
            block[slot % self.step] = value


@dataclass(frozen=True)
class DequeCursor(RowCursor):
    """Its value has the deque, and a slot that does not shift with the front."""

    def at(self, sequence: Any, index: int) -> Any:
        return sequence, (index + sequence.dropped) * sequence.step

    def spot(self, value: Any) -> Address:
        row, slot = value
        return super().spot((row.items, slot - row.dropped * row.step))

    def address(self, value: Any) -> Address:
        row: DoubleEnded = value[0]
        return row.lend(super().address(value)[1] // row.step)


class Lending:
    """For a type of container that is held as a `DoubleEnded`."""

    of: Kind

    def made(self, slots: list[Any]) -> Sequence:
        return DoubleEnded(self.of, slots)

    def address(self, row: Any, index: int) -> Any:
        return row.lend(index)


@dataclass(frozen=True)
class Deque(Lending, vector.Indexed):
    family = "deque"
    cursor = DequeCursor


@registry.template("deque")
def _type(arguments: list[Any], line: int) -> Kind:
    return Deque(vector.element_in(arguments, 1, "deque", line))


registry.operator("[]", Deque)(vector.checked_element)
registry.method(Deque, "push_front emplace_front")(vector.pushing)
registry.method(Deque, "pop_front")(vector.popping)
