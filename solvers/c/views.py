"""Memory as bytes: pointers cast to another type, the members of a union, and addresses.

A block holds values, not bytes. Bytes are worked out only for the programs that ask for them."""

import struct
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from solvers.c import arithmetic, kinds, memory, undefined
from solvers.c.errors import RunError
from solvers.c.kinds import CHAR, VOID, Kind, Pointer, Real, Struct
from solvers.c.memory import NOWHERE, NULL, WILD, Address, Block
from solvers.i18n import translatable

_FIRST_ADDRESS = 0x5555_5555_8000
_WIDEST_BITS = 64


class _Layout:
    """Where the slots of one element lie, in bits."""

    def __init__(self, element: Kind) -> None:
        self.leaves = kinds.leaves_of(element)
        self.starts = kinds.starts_of(element)
        self.bits = 8 * int(kinds.size_of(element))
        self._ordered = sorted((start, slot) for slot, start in enumerate(self.starts))

    def leaf(self, slot: int) -> Kind:
        return self.leaves[slot % len(self.leaves)]

    def start(self, slot: int) -> int:
        index, part = divmod(slot, len(self.leaves))
        return index * self.bits + self.starts[part]

    def overlapping(self, start: int, bits: int) -> Iterator[int]:
        """The slots that share a bit with that stretch."""
        for index in range(start // self.bits, (start + bits - 1) // self.bits + 1):
            low = start - index * self.bits
            first = bisect_left(self._ordered, (low - _WIDEST_BITS, 0))
            last = bisect_left(self._ordered, (low + bits, 0))
            for own, part in self._ordered[first:last]:
                if own + kinds.bits_of(self.leaves[part]) > low:
                    yield index * len(self.leaves) + part


_layout_of = lru_cache(maxsize=64)(_Layout)


class View(Block):
    """Another block's bytes, as elements of another type. It holds nothing itself."""

    def __init__(self, base: Block, element: Kind, shift: int) -> None:
        """`shift` is where its first element starts in the base, in bits."""
        self.base, self.element, self.name = base, element, base.name
        self.watch = self._write
        self._shift = shift
        self._own, self._under = _layout_of(element), _layout_of(base.element)

    @property
    def is_gone(self) -> bool:  # type: ignore[override]
        return self.base.is_gone

    def start(self, slot: int) -> int:
        return self._shift + self._own.start(slot)

    def __len__(self) -> int:
        bits = len(self.base) // len(self._under.leaves) * self._under.bits - self._shift
        return max(0, bits // self._own.bits * len(self._own.leaves))

    def __iter__(self) -> Iterator[Any]:
        return (self[slot] for slot in range(len(self)))

    def __getitem__(self, slot: Any) -> Any:
        if isinstance(slot, slice):
            return [self[each] for each in range(*slot.indices(len(self)))]
        kind, start, bits = self._own.leaf(slot), self.start(slot), 0
        for under in self._under.overlapping(start, kinds.bits_of(kind)):
            held = _bits_of(self.base[under], self._under.leaf(under))
            bits |= _shifted(held, self._under.start(under) - start)
        return _from_bits(bits, kind)

    def __setitem__(self, slot: Any, value: Any) -> None:
        """The watch has written it."""

    def _write(self, line: int, slot: int, value: Any) -> None:
        if value is not None:
            changes = _changes(
                self.base, self._under, self.start(slot), self._own.leaf(slot), value
            )
            for under, new in changes:
                memory.store(line, self.base, under, new)


def typed(pointer: Address, element: Kind) -> Address:
    """The same address, as a pointer to that type. What malloc gave takes its type here."""
    block = pointer[0]
    if block.element is element or block.element == element or block.is_gone:
        return pointer
    if block.element is None:
        if block.heap_bytes is not None:
            _give_type(block, element)
        return pointer
    return _pointer_into(*_located(pointer), element)


def as_bytes(pointer: Address) -> Address:
    return typed(pointer, CHAR)


def as_elements(argument: tuple[Address, Kind], size: int) -> tuple[Address, Kind, int]:
    """What `size` bytes at a pointer come to: whole elements if they can, or else bytes."""
    pointer, kind = argument
    element = kinds.element_of(kind.to) if isinstance(kind, Pointer) else VOID
    if not kinds.is_object(element):
        element = pointer[0].element or CHAR
    count, spare = divmod(size, int(kinds.size_of(element)))
    if spare or (pointer[0].element is element and pointer[1] % int(kinds.slots_of(element))):
        return as_bytes(pointer), CHAR, size
    is_as_declared = isinstance(kind, Pointer) and kinds.element_of(kind.to) == element
    return pointer if is_as_declared else typed(pointer, element), element, count


def unviewed(pointer: Address) -> Address:
    """The same address, in the block that holds it."""
    return _pointer_into(*_located(pointer), VOID) if isinstance(pointer[0], View) else pointer


def same(a: Address, b: Address) -> bool:
    is_viewed = isinstance(a[0], View) or isinstance(b[0], View)
    return _located(a) == _located(b) if is_viewed else a == b


def apart(a: Address, b: Address, slots: int, size: int) -> int:
    """In elements, each of so many slots and bytes."""
    if a[0] is b[0]:
        return (a[1] - b[1]) // (slots or 1)
    if _located(a)[0] is not _located(b)[0]:
        undefined.tolerate(RunError(translatable("These pointers point into different arrays.")))
    return (address_of(a) - address_of(b)) // (size or 1)


def allocate_shared(
    name: str, element: Kind, count: int, values: dict[int, Any] | None = None
) -> Block:
    """For a type with a union in it. Each member has its own slots, which are kept in step."""
    block = memory.allocate(name, element, count, None if values is None else {})
    block.watch = partial(_share, block, _layout_of(element))
    for slot, value in (values or {}).items():
        memory.store_all(0, block, slot, value if isinstance(value, list) else [value])
    return block


class _Addresses:
    """One run's. A block is given its address when it is first asked for."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.firsts = [_FIRST_ADDRESS]
        """Of each block, and of the next."""


def address_of(pointer: Address) -> int:
    """As a number, which is the same each time that the program is run."""
    block, start = _located(pointer)
    if block is NOWHERE or block is WILD:
        return pointer[1]
    if not block.address:
        known = _addresses()
        size = block.heap_bytes or len(as_bytes((block, 0))[0])
        block.address = known.firsts[-1]
        known.blocks.append(block)
        known.firsts.append(block.address + size - size % 16 + 32)
    return block.address + start // 8


def pointer_at(address: int, element: Kind) -> Address:
    known = _addresses()
    index = bisect_right(known.firsts, address) - 1
    if not 0 <= index < len(known.blocks):
        return (WILD, address) if address else NULL
    block = known.blocks[index]
    if block.element is None:
        return (block, 0) if address == block.address else (WILD, address)
    return _pointer_into(block, 8 * (address - block.address), element)


def _addresses() -> _Addresses:
    frame = undefined.running_frame()
    known: _Addresses = (frame.f_globals if frame else {}).setdefault("_addresses", _Addresses())
    return known


def _give_type(block: Block, element: Kind) -> None:
    size, needed = block.heap_bytes or 0, int(kinds.size_of(element))
    if 0 < size < needed:
        text = translatable("malloc gave {size} bytes, and one {kind} needs {needed}.")
        undefined.tolerate(RunError(text, size=size, kind=element.name, needed=needed))
        size = needed
    block[:] = memory.allocate(block.name, element, size // needed, {} if block.is_zeroed else None)
    block.element = element
    if kinds.has_union(element):
        block.watch = partial(_share, block, _layout_of(element))


def _located(pointer: Address) -> tuple[Block, int]:
    """The block that holds what it points at, and where in that block, in bits."""
    block, slot = pointer
    if isinstance(block, View):
        return block.base, block.start(slot)
    return block, _layout_of(block.element).start(slot) if block.element else 0


def _pointer_into(block: Block, start: int, element: Kind) -> Address:
    layout, is_object = _layout_of(block.element), kinds.is_object(element)
    # A pointer to char may go on to any byte of a struct, whatever member it starts at.
    if not (kinds.is_character(element) and isinstance(block.element, Struct)):
        wanted = _layout_of(element).leaves if is_object else []
        for slot in layout.overlapping(start, 1):
            if layout.start(slot) == start and all(
                _is_alike(layout.leaf(at), leaf) for at, leaf in enumerate(wanted, slot)
            ):
                return block, slot
    element = element if is_object else CHAR
    own = _layout_of(element)
    index, shift = divmod(start, own.bits)
    if block.views is None:
        block.views = {}
    if (element, shift) not in block.views:
        block.views[element, shift] = View(block, element, shift)
    return block.views[element, shift], index * len(own.leaves)


def _is_alike(a: Kind, b: Kind) -> bool:
    if isinstance(a, Pointer) and isinstance(b, Pointer):
        return a == b or not (kinds.is_object(a.to) and kinds.is_object(b.to))
    return a == b


def _share(block: Block, layout: _Layout, _line: int, slot: int, value: Any) -> None:
    if value is not None:
        for other, new in _changes(block, layout, layout.start(slot), layout.leaf(slot), value):
            block[other] = new


def _changes(
    block: Block, layout: _Layout, start: int, kind: Kind, value: Any
) -> list[tuple[int, Any]]:
    """The slots that a value written at that bit would change, each with what it would hold."""
    changes = []
    for slot in layout.overlapping(start, kinds.bits_of(kind)):
        leaf, by = layout.leaf(slot), start - layout.start(slot)
        if by == 0 and _is_alike(leaf, kind):
            changes.append((slot, value))
            continue
        kept = _bits_of(block[slot], leaf) & ~_shifted(_mask_of(kind), by)
        changes.append((slot, _from_bits(kept | _shifted(_bits_of(value, kind), by), leaf)))
    return changes


def _shifted(bits: int, by: int) -> int:
    return bits << by if by >= 0 else bits >> -by


def _mask_of(kind: Kind) -> int:
    return (1 << kinds.bits_of(kind)) - 1


def _bits_of(value: Any, kind: Kind) -> int:
    """Any bytes may be copied, so those that are not set count as zeros."""
    if value is None:
        return 0
    if isinstance(kind, Real):
        return int.from_bytes(struct.pack("<f" if kind.size == 4 else "<d", value), "little")
    return (address_of(value) if isinstance(kind, Pointer) else int(value)) & _mask_of(kind)


def _from_bits(bits: int, kind: Kind) -> Any:
    bits &= _mask_of(kind)
    if isinstance(kind, Real):
        return struct.unpack("<f" if kind.size == 4 else "<d", bits.to_bytes(kind.size, "little"))[
            0
        ]
    if isinstance(kind, kinds.IntType):
        return arithmetic.wrap(bits, kind.low, kind.high) if kind.low else bits
    return pointer_at(bits, kinds.element_of(kind.to) if isinstance(kind, Pointer) else VOID)


NAMES = {
    f"_{function.__name__}": function
    for function in (typed, as_bytes, same, apart, allocate_shared, address_of, pointer_at)
}
