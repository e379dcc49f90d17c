"""Keeps a vector, a string or another container of elements in a row up to date in the trace."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solvers.c import kinds
from solvers.c.kinds import Array, Struct
from solvers.c.memory import Block
from solvers.c.showing import plain
from solvers.c.showing.mirror import Mirror
from solvers.c.showing.parts import Part, divided, objects_in
from solvers.cpp.containers import Sequence
from solvers.tracing import events

if TYPE_CHECKING:
    from solvers.cpp.showing.objects import Objects

_TEXTS = frozenset({"string"})


@dataclass(slots=True, eq=False)
class _Row(Part):
    """It has no name, since it may move from one variable to another."""

    family: str = ""

    @property
    def shape(self) -> str:
        return "string" if self.family in _TEXTS else "list"

    @property
    def detail(self) -> dict[str, str]:
        return {"type": self.family}


class SequenceMirror(Mirror):
    root: _Row
    _objects: "Objects"

    def __init__(self, objects: "Objects", sequence: Sequence, family: str) -> None:
        """`family` is its type without the arguments, such as "vector"."""
        element, number = sequence.element, objects.allowance.new_id()
        root = _Row(number, Array(element, sequence.size), 0, "", sequence.step, family=family)
        super().__init__(objects, sequence.items, root)
        self._sequence, self._element = sequence, element
        self._is_spread = isinstance(element, Struct | Array)
        self._is_text = root.shape == "string"
        root.inner = self._parts(range(sequence.size * self._is_spread))
        sequence.mirror = sequence.items.mirror = self

    def follow(self, block: Block) -> None:
        """The elements have moved there."""
        self._block, block.mirror = block, self

    def spliced(self, line: int, index: int, removed: int, added: int) -> None:
        if not (removed or added):
            return
        root, objects, size = self.root, self._objects, self._sequence.size
        root.kind = Array(self._element, size)
        if size > events.MAX_OBJECT_ITEMS or not self._admits(added):
            self.unfollow(line, root, root.family)
            return
        if self._is_plain:
            items = self._block[index : index + added]
        elif self._is_spread:
            items = self._replace_parts(index, removed, added)
        else:
            items = [self._item(root, n, self._element) for n in range(index, index + added)]
        objects.flush(line)
        objects.emit((events.SPLICE, line, root.id, index, removed, items))
        if self._has_long_characters and self._is_text:
            self._respell_before(line, index)

    def unfollow(self, line: int, part: Part, text: str) -> None:
        super().unfollow(line, part, text)
        if part is self.root:
            self._sequence.mirror = None

    def ended(self, line: int) -> None:
        if self.has_escaped:
            self.freed(line)
        self._sequence.mirror = self._block.mirror = None

    def _admits(self, added: int) -> bool:
        allowance, inner = self._objects.allowance, added * objects_in(self._element)
        slots = added * self.root.step
        return allowance.admits(slots, inner) if added > 1 or inner else allowance.spends(slots)

    def _parts(self, numbers: range) -> dict[int, Part]:
        new_id, step = self._objects.allowance.new_id, self.root.step
        return {n: divided(self._element, n * step, "", new_id) for n in numbers}

    def _replace_parts(self, index: int, removed: int, added: int) -> list[object]:
        """The elements after them keep their objects, at other places."""
        inner, shift = self.root.inner, added - removed
        later = [inner.pop(n) for n in range(index, len(inner))][removed:]
        made = self._parts(range(index, index + added))
        inner |= made
        for number, part in enumerate(later, index + added):
            inner[number] = part
            for each in part.with_inner() if part.inner else (part,):
                each.first += shift * self.root.step
        for part in made.values():
            self._objects.queue(self, part, "")
        return [{"ref": part.id} for part in made.values()]

    def _respell_before(self, line: int, index: int) -> None:
        """A character of several bytes may have been completed, or cut."""
        near = range(max(0, index + 1 - plain.LONGEST_CHARACTER), index)
        if slots := [slot for slot in near if self._block[slot] < 0]:
            self.stored_all(line, slots)

    def _item(self, part: Part, slot: int, kind: kinds.Kind) -> object:
        if kind == kinds.CHAR and part is self.root and not self._is_text:
            return plain.plain(self._block[slot], kind)
        return super()._item(part, slot, kind)
