"""C's memory at run time. A slot that was never set holds None."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from solvers.c import kinds
from solvers.c.errors import RunError, UnsetError
from solvers.c.kinds import Kind
from solvers.i18n import translatable
from solvers.tracing.listing import MAX_TEXT

MAX_SLOTS = 16_000_000
HEAP_PREFIX = "malloc "
"""Of a block's name in messages. A frame has room only for its number."""
_MAX_SHOWN_LENGTH = 24


class Block(list[Any]):
    """An array, a struct, a variable whose address is taken, or what malloc gave."""

    name = ""
    element: Kind | None = None
    """None for malloc's, until it is given a type."""
    heap_bytes: int | None = None
    is_zeroed = False
    is_gone = False
    watch: Callable[[int, int, Any], None] | None = None
    """Told the line, the slot and the value of each write."""

    # Pointers are tuples, and must not be equal for pointing at equal contents.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__  # type: ignore[assignment]


Address = tuple[Block, int]

NOWHERE = Block()
NULL: Address = (NOWHERE, 0)


def allocate(name: str, element: Kind, count: int, values: dict[int, Any] | None = None) -> Block:
    """With values, even none, the rest is zero."""
    leaves = kinds.leaves_of(element)
    if not 0 <= count * len(leaves) <= MAX_SLOTS:
        text = translatable("{name} cannot have {count} elements: the limit is {limit:,}.")
        raise RunError(text, name=name, count=count, limit=MAX_SLOTS)
    block = Block([None if values is None else zero_of(leaf) for leaf in leaves] * count)
    block.name, block.element = name, element
    for slot, value in (values or {}).items():
        several = value if isinstance(value, list) else [value]
        block[slot : slot + len(several)] = several
    return block


def zero_of(kind: Kind) -> object:
    return NULL if isinstance(kind, kinds.Pointer) else 0.0 if isinstance(kind, kinds.Real) else 0


def literal(content: bytes) -> Block:
    def refuse(*_: object) -> None:
        raise RunError(translatable("A string in quotes cannot be changed. Copy it into an array."))

    block = allocate("", kinds.CHAR, len(content) + 1, {0: signed(content)})
    block.name, block.watch = f'"{content.decode(errors="replace")[:_MAX_SHOWN_LENGTH]}"', refuse
    return block


def signed(content: bytes) -> list[int]:
    return [byte - 256 * (byte > 127) for byte in content]


def outside(index: int, length: int, name: str) -> int:
    text = translatable("The index {index} is outside {name}, which goes from 0 to {last}.")
    raise RunError(text, index=index, name=name, last=length - 1)


def checked_slot(pointer: Address, index: int, slots: int) -> int:
    """The slot of `pointer[index]`, which must be within its block."""
    block, first = pointer
    slot = first + index * slots
    if 0 <= slot <= len(block) - slots:
        return slot
    if block is NOWHERE:
        raise RunError(translatable("This pointer is NULL, so there is nothing to read or write."))
    if block.is_gone:
        raise RunError(
            translatable("{name} no longer exists: it was freed, or its block ended."),
            name=block.name,
        )
    return outside(slot // slots, len(block) // slots, block.name)


def unset(name: str) -> Any:
    raise UnsetError(name)


def missing(name: str) -> Any:
    text = translatable("{name} ended without a return, and its result is used.")
    raise RunError(text, name=name)


def store(line: int, block: Block, slot: int, value: Any) -> Any:
    if block.watch:
        block.watch(line, slot, value)
    block[slot] = value
    return value


def store_all(line: int, block: Block, first: int, values: list[Any]) -> list[Any]:
    for slot, value in enumerate(values, first):
        store(line, block, slot, value)
    return values


def write(line: int, target: Address, values: list[Any]) -> Address:
    if values:
        checked_slot(target, len(values) - 1, 1)
        store_all(line, target[0], checked_slot(target, 0, 1), values)
    return target


def write_text(line: int, target: Address, text: bytes) -> Address:
    return write(line, target, signed(text + b"\0"))


def moved(pointer: Address, slots: int) -> Address:
    return pointer[0], pointer[1] + slots


def apart(a: Address, b: Address) -> int:
    if a[0] is not b[0]:
        raise RunError(translatable("These pointers point into different arrays."))
    return a[1] - b[1]


def typed(pointer: Address, element: Kind) -> Address:
    """From `void *`. What malloc gave takes its type here."""
    block = pointer[0]
    if block is NOWHERE or block.is_gone:
        return pointer
    if block.element is None:
        needed = int(kinds.size_of(element))
        count = (block.heap_bytes or 0) // needed
        if block.heap_bytes and not count:
            text = translatable("malloc gave {size} bytes, and one {kind} needs {needed}.")
            raise RunError(text, size=block.heap_bytes, kind=element.name, needed=needed)
        block[:] = allocate(block.name, element, count, {} if block.is_zeroed else None)
        block.element = element
    elif block.element != element and element not in kinds.leaves_of(block.element):
        text = translatable("Treating {kind} as {other} is not supported here.")
        raise RunError(text, kind=block.element.name, other=element.name)
    return pointer


def expire(*blocks: Block | None) -> None:
    for block in blocks:
        if block is not None:
            block.clear()
            block.is_gone = True


def text_of(pointer: Address, most: int | None = None) -> bytes:
    return bytes(islice(_characters(pointer), None if most is None else min(most, MAX_SLOTS)))


def _characters(pointer: Address) -> Iterator[int]:
    """Up to the terminating zero."""
    index = 0
    while value := pointer[0][checked_slot(pointer, index, 1)]:
        yield value & 0xFF
        index += 1
        if pointer[1] + index == len(pointer[0]):
            text = translatable("The text in {name} has no '\\0' to end it. Leave room for one.")
            raise RunError(text, name=pointer[0].name)
    if value is None:
        unset(f"{pointer[0].name}[{pointer[1] + index}]")


def shown(value: Any, kind: Kind) -> object:
    """As a frame shows it: a small number, a truth value, or text."""
    if value is None or isinstance(kind, kinds.Void):
        return None if isinstance(kind, kinds.Void) else "?"
    if isinstance(kind, kinds.Pointer):
        return _shown_pointer(value, kind.to)[:MAX_TEXT]
    if isinstance(kind, kinds.Struct):
        parts = (str(shown(*pair)) for pair in zip(value[:4], kinds.leaves_of(kind), strict=False))
        return "{" + ", ".join(parts)[: MAX_TEXT - 5] + ", …" * (len(value) > 4) + "}"
    if kind == kinds.CHAR and 32 <= value < 127:
        return f"'{chr(value)}'"
    if isinstance(kind, kinds.Real):
        return f"{value:g}"
    return bool(value) if kind == kinds.BOOL else value if abs(value) < 2**53 else str(value)


def _shown_pointer(pointer: Address, to: Kind) -> str:
    block, slot = pointer
    if block is NOWHERE:
        return "NULL"
    leaves = kinds.leaves_of(to)
    is_variable = len(block) == 1 and not block.heap_bytes and not kinds.is_character(to)
    offset = f"+{slot // max(1, len(leaves))}" * bool(slot)
    name = "&" * is_variable + block.name.removeprefix(HEAP_PREFIX) + offset
    # A node of a list or a tree is known by what it holds.
    if block.heap_bytes and isinstance(to, kinds.Struct) and block.element is to:
        for held, leaf in zip(block[slot : slot + len(leaves)], leaves, strict=False):
            if not isinstance(leaf, kinds.Pointer):
                return name if held is None else f"{name}→{shown(held, leaf)}"
    return name


NAMES: dict[str, object] = {"_NULL": NULL, "_NOWHERE": NOWHERE, "_Block": Block} | {
    f"_{function.__name__}": function
    for function in (
        *(allocate, literal, outside, checked_slot, unset, missing, store, store_all),
        *(moved, apart, typed, expire, shown),
    )
}
