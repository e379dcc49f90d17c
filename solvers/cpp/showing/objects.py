"""Gives a run's containers their identity in the trace, and shows what references refer to."""

from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from solvers.c import kinds
from solvers.c.kinds import Kind, Opaque, Struct
from solvers.c.memory import Address, Block
from solvers.c.showing import objects, plain
from solvers.c.showing.objects import ARGUMENT, LASTING
from solvers.c.showing.parts import objects_in
from solvers.cpp.containers import Sequence
from solvers.cpp.kinds import Object, Reference, family_of
from solvers.cpp.library.text import Text
from solvers.cpp.showing.sequences import SequenceMirror
from solvers.cpp.showing.tables import EntryMirror
from solvers.tracing import events
from solvers.tracing.events import Emit
from solvers.tracing.listing import MAX_TEXT

_MAX_ITEMS_NAMED = 12
_USES = {"stack": "stack", "queue": "queue"}


class Objects(objects.Objects):
    def __init__(self, emit: Emit, count_steps: Callable[[], int]) -> None:
        super().__init__(emit, count_steps)
        self.passed: WeakValueDictionary[int, Any] = WeakValueDictionary()
        """The containers that calls have been given, by their ids."""

    def names(self) -> dict[str, Any]:
        own = {"_object": self.object, "_argument": self.argument, "_reference": self.reference}
        return super().names() | own

    def opaque(self, value: Any, kind: Opaque, use: str = "") -> object:
        if isinstance(value, Sequence):
            return value.shown or self._follow_sequence(value, kind, use)
        return kind.seen(self, value, use) if isinstance(kind, Object) else kind.shown(value)

    def object(self, line: int, value: Any, kind: Object, use: str = "") -> Any:
        """A value of one of the library's types."""
        shown = None if value is None else self.opaque(value, kind, use)
        if self._unreported:
            self.flush(line)
        return shown

    def argument(self, line: int, value: Any, kind: Object, use: str) -> Any:
        """Such a value as an argument."""
        shown = self.object(line, value, kind, use)
        if kind.owns and isinstance(shown, dict) and shown["ref"] not in self.passed:
            self.passed[shown["ref"]] = value
        return shown

    def reference(self, line: int, address: Address | None, to: Kind, kept: int, use: str) -> Any:
        """A reference to a whole variable or container is shown as that itself."""
        if address is None:
            return None
        block, slot = address
        if isinstance(to, Object) and to.owns and slot < len(block):
            value = block[slot]
            shown = (self.argument if kept == ARGUMENT else self.object)(line, value, to, use)
            if kept == LASTING and getattr(value, "mirror", None):
                value.mirror.has_escaped = True
            return shown
        is_entry = isinstance(block.mirror, EntryMirror) and slot < len(block)
        if is_entry and (shown := block.mirror.referred(slot, to)) is not None:  # type: ignore[union-attr]
            return shown
        if not block.shown and len(block) == kinds.slots_of(to):
            is_temporary = not (block.name or block.heap_bytes)
            if is_temporary and isinstance(to, kinds.IntType | kinds.Real):
                return plain.plain(block[0], to)
            block.kind = block.kind or to
        shown = self.pointer(line, address, to, kept, use)
        if isinstance(whole := kinds.unwrapped(to), kinds.Array):
            return _array_at(block, slot, whole)
        if isinstance(shown, dict):
            is_variable = block.mirror and block.mirror.root.shape == "variable"
            return block.shown if is_variable else shown
        return _place_text(block, slot, to)

    def give_way(self, line: int, sequence: Sequence, name: str, needs_id: bool = True) -> None:
        """It has become a board, or a board's row. A copy of a board still has an id of its own."""
        name = name[:MAX_TEXT]
        if mirror := sequence.mirror:
            mirror.unfollow(line, mirror.root, name)
        elif not sequence.shown and needs_id and self.allowance.admits(0, 1):
            number = self.allowance.new_id()
            sequence.shown = {"ref": number}
            self.emit((events.NEW, line, number, "list", (), {"type": "vector"}))
            self.emit((events.UNFOLLOW, line, number, name))
        sequence.shown = sequence.shown or name

    def texts_of_copies(self) -> dict[int, str]:
        texts = {number: _text_of(value, "…") for number, value in self.passed.items()}
        return super().texts_of_copies() | texts

    @staticmethod
    def named(value: Any, kind: Kind) -> Any:
        if isinstance(kind, Reference):
            block, slot = value
            kind = kind.to
            slots = block[slot : slot + int(kinds.slots_of(kind))]
            if not slots or isinstance(kind, kinds.Array):
                return block.name or "…"
            value = slots if isinstance(kind, Struct) else slots[0]
        if isinstance(kind, Object) and kind.owns:
            return _text_of(value, family_of(kind))
        return plain.named(value, kind)

    def place_of(self, address: Address, element: Kind) -> Any:
        """Of an iterator, if the trace follows its container."""
        shown = address[0].mirror and self._pointer(address, element, ARGUMENT, "")
        return shown if isinstance(shown, dict) else None

    def declared(self, line: int, block: Block, lengths: Any, use: str) -> Any:
        kind = block.element
        if isinstance(kind, Object) and kind.owns and not lengths:
            block.kind, block.shown = kind, self.object(line, block[0], kind, use)
            return block.shown
        return super().declared(line, block, lengths, use)

    def _pointer(self, pointer: Address, to: Kind, kept: int, use: str | None) -> Any:
        block, slot = pointer
        if isinstance(to, Object) and to.owns and len(block) == 1 and not slot and block[0]:
            return self.opaque(block[0], to)
        return super()._pointer(pointer, to, kept, use)

    def _follow(self, block: Block, kind: Kind, use: str) -> None:
        if isinstance(kind, Struct) and list(kind.members) == ["0"]:
            # A class with no data has one slot only so as to have an address.
            block.kind, block.shown = kind, f"{kind.title}()"[:MAX_TEXT]
        else:
            super()._follow(block, kind, use)

    def _follow_sequence(self, sequence: Sequence, kind: Opaque, use: str) -> Any:
        inner = sequence.size * objects_in(sequence.element)
        if not self.allowance.admits(len(sequence.items), 1 + inner):
            sequence.shown = kind.name[:MAX_TEXT]
            return sequence.shown
        family = family_of(kind)
        mirror = SequenceMirror(self, sequence, family)
        sequence.shown = {"ref": mirror.root.id}
        self._unreported.append((mirror, mirror.root, _USES.get(family, use)))
        for part in mirror.root.inner.values():
            self.queue(mirror, part, "")
        return sequence.shown


def _array_at(block: Block, slot: int, kind: kinds.Array) -> object:
    part = block.mirror and block.mirror.root
    while part and (part.kind != kind or part.first != slot):
        part = part.inner.get(part.item_at(slot)[0])
    if part:
        return {"ref": part.id}
    return block.shown if len(block) == kinds.slots_of(kind) else "…"


def _place_text(block: Block, slot: int, to: Kind) -> str:
    """For a reference into what the trace does not follow. Its value would go out of date."""
    if len(block) == kinds.slots_of(to) and isinstance(to, Struct) and type(block.shown) is str:
        return block.shown
    is_item = block.name not in {"", "…"} and to == block.element
    return f"{block.name}[{slot // int(kinds.slots_of(to))}]"[:MAX_TEXT] if is_item else "…"


def _text_of(value: Any, family: str) -> str:
    """For a message. Equal containers have equal texts, and most others differ."""
    if not isinstance(value, Sequence) or not isinstance(value.element, kinds.IntType | kinds.Real):
        return family
    if isinstance(value, Text):
        return plain.quoted_text(Block([*value.items[:MAX_TEXT], 0]))
    items = [str(plain.plain(each, value.element)) for each in value.items[:_MAX_ITEMS_NAMED]]
    return "{" + ", ".join(items + ["…"] * (value.size > _MAX_ITEMS_NAMED)) + "}"
