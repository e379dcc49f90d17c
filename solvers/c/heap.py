"""malloc and its kin, and the functions that fill or copy a number of bytes."""

from solvers.c import arithmetic, kinds, memory
from solvers.c.errors import RunError
from solvers.c.formats import Argument
from solvers.c.kinds import VOID, Kind
from solvers.c.memory import NOWHERE, NULL, Address, Block
from solvers.i18n import translatable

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
        old, kept = pointer[0], pointer[0][:]
        self.free(line, pointer)
        if old is not NOWHERE and size == 0:
            return NULL
        new = self.malloc(line, size)
        if old.element:
            block = memory.typed(new, old.element)[0]
            block[: len(kept)] = kept[: len(block)]
        return new

    def strdup(self, line: int, source: Address) -> Address:
        text = memory.text_of(source)
        copy = memory.typed(self.malloc(line, len(text) + 1), kinds.CHAR)
        return memory.write_text(line, copy, text)

    def free(self, _line: int, pointer: Address) -> None:
        block, slot = pointer
        if block is NOWHERE:
            return
        if block.heap_bytes is None or slot or block.is_gone:
            raise RunError(translatable("free needs what malloc gave, and only once."))
        self._bytes -= block.heap_bytes + _BYTES_A_BLOCK
        memory.expire(block)


def memset(line: int, target: Argument, byte: int, size: int) -> Address:
    element, count = _elements(target, size)
    leaves = kinds.leaves_of(element)
    if byte and not all(isinstance(leaf, kinds.IntType) for leaf in leaves):
        raise RunError(
            translatable("{what} is not supported here."),
            what=f"memset({element.name}, {byte})",
        )
    pattern = int.from_bytes(bytes([byte & 0xFF]) * 8)
    one = [
        arithmetic.wrap(pattern, k.low, k.high)
        if isinstance(k, kinds.IntType)
        else memory.zero_of(k)
        for k in leaves
    ]
    return memory.write(line, target[0], one * count)


def memcpy(line: int, target: Argument, source: Argument, size: int) -> Address:
    element, count = _elements(source, size)
    block, first = memory.typed(source[0], _elements(target, size)[0])
    return memory.write(
        line, target[0], block[first : first + count * len(kinds.leaves_of(element))]
    )


def _elements(argument: Argument, size: int) -> tuple[Kind, int]:
    """What `size` bytes at a pointer come to. They must all be there."""
    pointer, kind = argument
    element = kinds.element_of(kind.to) if isinstance(kind, kinds.Pointer) else kind
    element = (pointer[0].element or kinds.CHAR) if element == VOID else element
    count, spare = divmod(size, int(kinds.size_of(element)))
    if spare:
        text = translatable("{size} bytes is not a whole number of {kind}. Use sizeof.")
        raise RunError(text, size=size, kind=element.name)
    if count:
        memory.checked_slot(
            memory.typed(pointer, element), count - 1, len(kinds.leaves_of(element))
        )
    return element, count
