"""malloc and its kin, and the functions that fill or copy a number of bytes."""

from solvers.c import arithmetic, kinds, memory, views
from solvers.c.errors import RunError
from solvers.c.kinds import Kind
from solvers.c.memory import NOWHERE, NULL, Address, Block
from solvers.i18n import translatable

Argument = tuple[Address, Kind]
"""A pointer, with the type that the caller knows it by."""

_MAX_BYTES = 64_000_000
_BYTES_A_BLOCK = 64


class Heap:
    """One run's."""

    def __init__(self) -> None:
        self._bytes = self._blocks = 0

    def malloc(self, _line: int, size: int) -> Address:
        self._bytes += size + _BYTES_A_BLOCK
        if self._bytes > _MAX_BYTES:
            raise MemoryError
        self._blocks += 1
        block = Block()
        block.name, block.heap_bytes = f"{memory.HEAP_PREFIX}#{self._blocks}", size
        return block, 0

    def calloc(self, line: int, count: int, size: int) -> Address:
        pointer = self.malloc(line, count * size)
        pointer[0].is_zeroed = True
        return pointer

    def realloc(self, line: int, pointer: Address, size: int) -> Address:
        """It always moves, so a pointer into the old block is always caught."""
        old = views.unviewed(pointer)[0]
        kept = old[:]
        self.free(line, pointer)
        if old is not NOWHERE and size == 0:
            return NULL
        new = self.malloc(line, size)
        if old.element:
            block = views.typed(new, old.element)[0]
            block[: len(kept)] = kept[: len(block)]
        return new

    def strdup(self, line: int, source: Address) -> Address:
        text = memory.text_of(source)
        copy = views.typed(self.malloc(line, len(text) + 1), kinds.CHAR)
        return memory.write_text(line, copy, text)

    def free(self, line: int, pointer: Address) -> None:
        block, slot = views.unviewed(pointer)
        if block is NOWHERE:
            return
        if block.heap_bytes is None or slot or block.is_gone:
            raise RunError(translatable("free needs what malloc gave, and only once."))
        self._bytes -= block.heap_bytes + _BYTES_A_BLOCK
        if block.mirror:
            block.mirror.freed(line)
        memory.expire(block)


def memset(line: int, target: Argument, byte: int, size: int) -> Address:
    block = target[0][0]
    if block.element is None and block.heap_bytes == size and not byte:
        block.is_zeroed = True
        return target[0]
    pointer, element, count = views.as_elements(target, size)
    leaves = kinds.leaves_of(element)
    if byte and not all(isinstance(leaf, kinds.IntType) and not leaf.bits for leaf in leaves):
        pointer, leaves, count = views.as_bytes(pointer), [kinds.CHAR], size
    if count:
        memory.slot_at(pointer, count - 1, len(leaves))
    pattern = int.from_bytes(bytes([byte & 0xFF]) * 8)
    one = [
        arithmetic.wrap(pattern, k.low, k.high)
        if isinstance(k, kinds.IntType)
        else memory.zero_of(k)
        for k in leaves
    ]
    memory.write(line, pointer, one * count)
    return target[0]


def memcpy(line: int, target: Argument, source: Argument, size: int) -> Address:
    start, element, count = views.as_elements(source, size)
    if target[0][0].element is None:
        views.typed(target[0], element)
    end, other, _ = views.as_elements(target, size)
    if other == element:
        memory.write(line, end, memory.read(start, count * int(kinds.slots_of(element))))
    else:
        memory.write(line, views.as_bytes(end), memory.read(views.as_bytes(start), size))
    return target[0]


def memcmp(a: Argument, b: Argument, size: int) -> int:
    sides = (
        [(byte or 0) & 0xFF for byte in memory.read(views.as_bytes(pointer), size)]
        for pointer, _ in (a, b)
    )
    return next((x - y for x, y in zip(*sides, strict=True) if x != y), 0)
