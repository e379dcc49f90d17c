"""Gives a run's blocks their identity in the trace, each when it is first shown."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from solvers.c import kinds, memory, views
from solvers.c.kinds import Array, Kind, Opaque, Pointer, Struct
from solvers.c.memory import NOWHERE, Address, Block
from solvers.c.showing import plain
from solvers.c.showing.allowance import Allowance
from solvers.c.showing.mirror import Mirror
from solvers.c.showing.parts import POOL, Part, divided, fields_of, objects_in
from solvers.tracing import events
from solvers.tracing.events import Emit
from solvers.tracing.listing import MAX_TEXT

_FURTHEST_SLOT = 2**24

ARGUMENT, LOCAL, LASTING = range(3)
"""Where a pointer is kept, which says whether it may outlive what it points at."""


class Objects:
    def __init__(self, emit: Emit, count_steps: Callable[[], int]) -> None:
        self.emit, self.allowance = emit, Allowance(count_steps)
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

    def opaque(self, value: Any, kind: Opaque, _use: str = "") -> object:
        """For an item of another language's type. The caller flushes."""
        return kind.shown(value)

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
            block.mirror.root.id: str(memory.shown(values, block.element or kinds.VOID))
            for block, values in self._given.items()
            if block.mirror
        }

    @staticmethod
    def named(value: Any, kind: Kind) -> object:
        """An argument as a message shows it."""
        return plain.named(value, kind)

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

    def flush(self, line: int) -> None:
        """Reports the objects that have been met. Their items may meet more."""
        waiting = self._unreported
        while waiting:
            mirror, part, use = waiting.popleft()
            detail = part.detail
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
            if mirror.root.id != POOL or self._follow_node(mirror, slot):
                found = mirror.root.pointer_to(slot, to)
        return found or memory.shown((block, slot), Pointer(to))

    def _follow(self, block: Block, kind: Kind, use: str) -> None:
        """Unless it is too large, in which case it is shown as its type."""
        block.kind = kind
        name = block.name * (block.heap_bytes is None and block.name.isidentifier())
        if self.allowance.admits(len(block), objects_in(kind) or 1):
            root = divided(kind, 0, name, self.allowance.new_id)
            block.mirror, block.shown = Mirror(self, block, root), {"ref": root.id}
            self.queue(block.mirror, root, use)
            return
        block.shown = _described(kind)
        if isinstance(kind, Array) and isinstance(kind.of, Struct) and fields_of(kind.of).is_node:
            pool = Part(POOL, kind, 0, name, int(kinds.slots_of(kind.of)))
            block.mirror = Mirror(self, block, pool)

    def _follow_node(self, mirror: Mirror, slot: int) -> bool:
        """Of a pool too large to follow whole, each node is followed once it is pointed at."""
        pool = mirror.root
        number, kind = pool.item_at(slot)
        is_new = number not in pool.inner and slot in pool.slots
        if is_new and self.allowance.admits(pool.step, objects_in(kind)):
            name = pool.name and f"{pool.name}[{number}]"
            pool.inner[number] = divided(kind, number * pool.step, name, self.allowance.new_id)
            self.queue(mirror, pool.inner[number], "")
        return number in pool.inner

    def queue(self, mirror: Mirror, root: Part, use: str) -> None:
        """The next flush reports it. Objects must be queued in the order of their ids."""
        self._unreported += ((mirror, part, use * (part is root)) for part in root.with_inner())

    def _stand_in(self, line: int, block: Block) -> None:
        """For an array that is to be a board, whose items would only be dropped again."""
        if self.allowance.admits(0, 1):
            name, number = block.name[:MAX_TEXT], self.allowance.new_id()
            block.shown = {"ref": number}
            self.emit((events.NEW, line, number, "list", (), {"name": name}))
            self.emit((events.UNFOLLOW, line, number, name))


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
