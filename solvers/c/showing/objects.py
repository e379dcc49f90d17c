"""Gives a run's blocks their identity in the trace, each when it is first shown."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from solvers.c import kinds, memory, views
from solvers.c.kinds import Array, Kind, Pointer, Struct
from solvers.c.memory import NOWHERE, Address, Block
from solvers.c.showing import plain
from solvers.c.showing.mirror import Mirror
from solvers.c.showing.parts import Part, fields_of, objects_in
from solvers.tracing import events
from solvers.tracing.events import Emit
from solvers.tracing.listing import MAX_TEXT

MAX_OBJECTS_A_BLOCK = 2000
_FREE_ITEMS = 500_000
_ITEMS_A_STEP = 4
"""Large arrays are followed only while their items stay in proportion to the run's steps, since a
recursion may make one in every call."""
_SMALL_BLOCK = 64
_FURTHEST_SLOT = 2**24

ARGUMENT, LOCAL, LASTING = range(3)
"""Where a pointer is kept, which says whether it may outlive what it points at."""


class Objects:
    def __init__(self, emit: Emit, count_steps: Callable[[], int]) -> None:
        self.emit, self._count_steps = emit, count_steps
        self.room = events.MAX_HEAP_ITEMS
        """How many more items the trace may hold."""
        self._count = self._large_items = 0
        self._unreported: deque[tuple[Mirror, Part, str]] = deque()
        self._copies: deque[Block] = deque()
        """The structs that the call now being made takes by value."""
        self._given: dict[Block, list[Any]] = {}
        """Those that open calls have taken, each with the values that it was given."""

    def names(self) -> dict[str, Any]:
        return {
            "_objects": self,
            "_plain": plain.plain,
            "_pointer": self.pointer,
            "_declared": self.declared,
            "_home": self.home,
            "_by_value": self.by_value,
            "_next_copy": self._copies.popleft,
            "_result": self.result,
            "_outlived": self.outlived,
            "_hit": self.hit,
        }

    def pointer(
        self, line: int, pointer: Address | None, to: Kind, kept: int, use: str | None = None
    ) -> object:
        """`use` is given, if only as "", where the program indexes what the pointer points at."""
        if pointer is None:
            return None
        shown = self._pointer(pointer, to, kept, use)
        if self._unreported:
            self.flush(line)
        return shown

    def stored_pointer(self, pointer: Address, to: Kind) -> object:
        """For an object's item. The caller flushes."""
        return self._pointer(pointer, to, LASTING, None)

    def declared(self, line: int, block: Block, lengths: Sequence[int], use: str) -> object:
        """The value of a variable that is in memory. `lengths` are an array's dimensions."""
        kind = block.element or kinds.VOID
        for length in reversed(lengths):
            kind = Array(kind, length)
        block.kind = kind
        if block.mirror:
            # Its initialiser has passed its address to a function, before it was filled.
            block.mirror.stored_all(line, range(len(block)))
        elif block.is_board:
            self._stand_in(line, block)
        elif not block.shown:
            self._follow(block, kind, use)
            self.flush(line)
        return self.home(block)

    def home(self, block: Block | None) -> object:
        if block is None or block.kind is None:
            return None
        return block.shown or _described(block.kind)

    def by_value(self, line: int, values: list[Any], kind: Struct, name: str) -> object:
        """Makes the callee's copy already, so that the call can show it."""
        self._copies.append(block := _block_of(name, kind, values))
        self._given[block] = values
        return self.declared(line, block, (), "")

    def texts_of_copies(self) -> dict[int, str]:
        """By these, calls with equal structs look alike, though each has a copy of its own."""
        return {
            block.mirror.root.id: str(memory.shown(values, block.mirror.root.kind))
            for block, values in self._given.items()
            if block.mirror
        }

    def result(self, line: int, values: list[Any] | None, kind: Struct) -> object:
        return values and self.declared(line, _block_of("", kind, values), (), "")

    def outlived(self, line: int, kept: int, *blocks: Block | None) -> None:
        """These locals end. Only a pointer that is kept at least so long can be left over."""
        for block in (each for each in blocks if each is not None):
            self._given.pop(block, None)
            mirror = block.mirror
            if mirror and (mirror.has_escaped or (kept == LOCAL and mirror.is_held)):
                mirror.freed(line)

    def hit(self, line: int, block: Block, slot: int) -> None:
        if block.mirror and 0 <= slot < len(block):
            part, place, kind = block.mirror.root.holder_of(slot)
            if part.is_followed and not isinstance(kind, Array | Struct):
                self.emit((events.HIT, line, part.id, place))

    def make_board(self, block: Block, name: str, slots: range | None = None) -> None:
        """Those slots, which are a struct's member, or else all of them, are shown as a board."""
        if slots is None:
            block.is_board = True
        elif not block.shown and not block.is_board:
            self._follow(block, block.kind or _kind_of(block, kinds.VOID), "")
            self.flush(0)
        if mirror := block.mirror:
            within = (each for each in mirror.root.with_inner() if each.slots == slots)
            member = next((each for each in within if isinstance(each.kind, Array)), None)
            mirror.unfollow(0, member or mirror.root, name)

    def spend(self, items: int) -> bool:
        """Whether the trace has room for them. Half of it is kept for small changes."""
        kept = events.MAX_HEAP_ITEMS // 2 if items > _SMALL_BLOCK else 0
        is_room = self.room - items >= kept
        self.room -= items * is_room
        return is_room

    def flush(self, line: int) -> None:
        """Reports the objects that have been met. Their items may meet more."""
        waiting = self._unreported
        while waiting:
            mirror, part, use = waiting.popleft()
            detail = {"name": part.name[:MAX_TEXT]} if part.name else {}
            if isinstance(part.kind, Struct):
                detail["type"] = part.kind.title[:MAX_TEXT]
            if use:
                detail["use"] = use
            self.emit((events.NEW, line, part.id, part.shape, mirror.items_of(part), detail))

    def _pointer(self, pointer: Address, to: Kind, kept: int, use: str | None) -> object:
        block, slot = pointer
        if block is NOWHERE:
            return "NULL"
        if type(block) is not Block:
            block, slot = views.unviewed(pointer)
        if not block.shown and type(block) is Block and len(block) and not block.is_board:
            if block.is_literal and use is None and not slot:
                return plain.quoted_text(block)
            self._follow(block, block.kind or _kind_of(block, to), use or "")
        found = None
        if (mirror := block.mirror) and abs(slot) < _FURTHEST_SLOT:
            mirror.is_held |= kept == LOCAL
            mirror.has_escaped |= kept == LASTING
            found = mirror.root.pointer_to(slot, to)
        return found or memory.shown((block, slot), Pointer(to))

    def _follow(self, block: Block, kind: Kind, use: str) -> None:
        """Unless it is too large, in which case it is shown as its type."""
        block.kind, count, items = kind, objects_in(kind) or 1, len(block)
        # A record has a name beside each item, and an inner object is an item of its holder.
        cost = 2 * (items + count)
        is_large = items + count > _SMALL_BLOCK
        allowance = _FREE_ITEMS + _ITEMS_A_STEP * self._count_steps() if is_large else 0
        if (
            items > events.MAX_OBJECT_ITEMS
            or count > min(MAX_OBJECTS_A_BLOCK, events.MAX_OBJECTS - self._count)
            or (is_large and self._large_items + items + _SMALL_BLOCK * count > allowance)
            or not self.spend(cost)
        ):
            block.shown = _described(kind)
            return
        self._large_items += is_large * (items + _SMALL_BLOCK * count)
        is_named = block.heap_bytes is None and block.name.isidentifier()
        parts: list[Part] = []
        root = self._part(kind, 0, block.name * is_named, parts)
        block.mirror, block.shown = (mirror := Mirror(self, block, root)), {"ref": root.id}
        self._unreported += ((mirror, part, use * (part is root)) for part in parts)

    def _part(self, kind: Kind, first: int, name: str, made: list[Part]) -> Part:
        made.append(part := Part(self._count, kind, first, name))
        self._count += 1
        if isinstance(kind, Struct):
            for number, (own, member, at) in enumerate(zip(*fields_of(kind)[:3], strict=True)):
                if isinstance(member, Array | Struct):
                    inner_name = name and f"{name}.{own}"
                    part.inner[number] = self._part(member, first + at, inner_name, made)
        elif isinstance(kind, Array) and isinstance(kind.of, Array | Struct):
            part.step = step = int(kinds.slots_of(kind.of)) or 1
            for number in range(int(kind.length or 0)):
                inner_name = name and f"{name}[{number}]"
                part.inner[number] = self._part(kind.of, first + number * step, inner_name, made)
        return part

    def _stand_in(self, line: int, block: Block) -> None:
        """For an array that is to be a board, whose items would only be dropped again."""
        if self._count < events.MAX_OBJECTS:
            name, block.shown = block.name[:MAX_TEXT], {"ref": self._count}
            self.emit((events.NEW, line, self._count, "list", (), {"name": name}))
            self.emit((events.UNFOLLOW, line, self._count, name))
            self._count += 1


def _described(kind: Kind) -> str:
    return kind.name[:MAX_TEXT] if isinstance(kind, Array | Struct) else "…"


def _block_of(name: str, kind: Struct, values: list[Any]) -> Block:
    make = views.allocate_shared if kinds.has_union(kind) else memory.allocate
    return make(name, kind, 1, {0: values})


def _kind_of(block: Block, to: Kind) -> Kind:
    """Of a block that no variable declares, from the first pointer to it."""
    element = block.element or kinds.VOID
    row = kinds.slots_of(to) if kinds.element_of(to) == element else 0
    if isinstance(to, Array) and isinstance(row, int) and row and len(block) % row == 0:
        return Array(to, len(block) // row)
    count = len(block) // (int(kinds.slots_of(element)) or 1)
    return element if count == 1 and isinstance(element, Struct) else Array(element, count)
