"""C's memory at run time. A slot that was never set holds None."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from solvers.c import kinds, undefined
from solvers.c.errors import RunError, UnsetError
from solvers.c.kinds import Kind
from solvers.i18n import translatable
from solvers.tracing.listing import MAX_TEXT
from solvers.tracing.program import StackFullError

if TYPE_CHECKING:
    from solvers.c.showing.mirror import Mirror

MAX_SLOTS = 16_000_000
HEAP_PREFIX = "malloc "
"""Of a block's name in messages. A frame has room only for its number."""
_MAX_SHOWN_LENGTH = 24
_MAX_STRAY_SLOTS = 100_000
"""How far outside its block a run may go on. Further, a compiled program would crash."""
_ASIDE = -(1 << 62)
"""Where the elements past a struct's array are put, so that they are not its other members."""


class Block(list[Any]):
    """An array, a struct, a variable whose address is taken, or what malloc gave."""

    name = ""
    element: Kind | None = None
    """None for malloc's, until it is given a type."""
    heap_bytes: int | None = None
    is_zeroed = False
    is_gone = False
    why_gone = translatable("{name} no longer exists: it was freed, or its block ended.")
    watch: Callable[[int, int, Any], None] | None = None
    """Told the line, the slot and the value of each write."""
    strays: dict[int, Any] | None = None
    """What a run that keeps going has written outside it, by slot."""
    address = 0
    """0 until it is asked for."""
    views: "dict[tuple[Kind, int], Block] | None" = None
    is_literal = False
    is_terminated = False
    """Whether its text ends with it, with no slot for a zero."""
    is_board = False
    kind: Kind | None = None
    """Of all of it, once a student's program has shown it."""
    shown: object = None
    """From then on, the reference to it, or the text that stands for it."""
    mirror: "Mirror | None" = None
    """Reports its changes, while it is followed."""

    # Pointers are tuples, and must not be equal for pointing at equal contents.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__  # type: ignore[assignment]


Address = tuple[Block, int]

NOWHERE = Block()
NULL: Address = (NOWHERE, 0)
WILD = Block()
"""For a pointer made of a number that is no block's address. Its slot is that number."""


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
    del block[count * len(leaves) :]
    return block


def zero_of(kind: Kind) -> object:
    return NULL if isinstance(kind, kinds.Pointer) else 0.0 if isinstance(kind, kinds.Real) else 0


def literal(content: bytes) -> Block:
    def refuse(*_: object) -> None:
        raise RunError(translatable("A string in quotes cannot be changed. Copy it into an array."))

    block = allocate("", kinds.CHAR, len(content) + 1, {0: signed(content)})
    block.name, block.watch = f'"{content.decode(errors="replace")[:_MAX_SHOWN_LENGTH]}"', refuse
    block.is_literal = True
    return block


def signed(content: bytes) -> list[int]:
    return [byte - 256 * (byte > 127) for byte in content]


def outside(index: int, length: int, name: str) -> int:
    error = _outside(index, length, name)
    if not -_MAX_STRAY_SLOTS < index < length + _MAX_STRAY_SLOTS:
        raise error
    undefined.tolerate(error)
    return index


def _outside(index: int, length: int, name: str) -> RunError:
    text = translatable("The index {index} is outside {name}, which goes from 0 to {last}.")
    return RunError(text, index=index, name=name, last=length - 1)


def aside(offset: int) -> int:
    return _ASIDE + offset * MAX_SLOTS


def checked_slot(pointer: Address, index: int, slots: int) -> int:
    """The slot of `pointer[index]`, which must be within its block."""
    block, first = pointer
    slot = first + index * slots
    if 0 <= slot <= len(block) - slots:
        return slot
    raise _stray(block, slot, slots)


def slot_at(pointer: Address, index: int, slots: int) -> int:
    """The slot of `pointer[index]`. In a run that keeps going, it may be outside the block."""
    block, first = pointer
    slot = first + index * slots
    if 0 <= slot <= len(block) - slots:
        return slot
    if slots == 1 and _is_terminator(block, slot):
        return slot
    error = _stray(block, slot, slots)
    near = slot - first if first < _ASIDE // 2 else slot
    is_far = not -_MAX_STRAY_SLOTS < near < len(block) + _MAX_STRAY_SLOTS
    if block is NOWHERE or block is WILD or is_far:
        raise error
    undefined.tolerate(error)
    return slot


def _is_terminator(block: Block, slot: int) -> bool:
    """Whether it is the zero that a block's text has no slot for. It may be read."""
    return block.is_terminated and slot == len(block) and not block.is_gone


def _stray(block: Block, slot: int, slots: int) -> RunError:
    if block is NOWHERE:
        return RunError(translatable("This pointer is NULL, so there is nothing to read or write."))
    if block is WILD:
        return RunError(translatable("This pointer is not the address of anything."))
    if block.is_gone and not block.name:
        return RunError(translatable("What this pointer points at has moved, or no longer exists."))
    if block.is_gone:
        return RunError(block.why_gone, name=block.name)
    return _outside(slot // slots, len(block) // slots, block.name or "…")


def unset(name: str, zero: Any = 0) -> Any:
    undefined.tolerate(UnsetError(name))
    return zero


def absent(block: Block, slot: int, name: str, zero: Any) -> Any:
    """What is read from a slot that is not set, or is outside its block."""
    if 0 <= slot < len(block):
        return unset(name, zero)
    kept = block.strays and block.strays.get(slot)
    return kept or zero


def missing(name: str, leftover: Any) -> Any:
    text = translatable("{name} ended without a return, and its result is used.")
    undefined.tolerate(RunError(text, name=name))
    return leftover


def load_all(block: Block, first: int, count: int) -> list[Any]:
    if 0 <= first <= len(block) - count:
        return block[first : first + count]
    strays = block.strays or ({len(block): 0} if block.is_terminated else {})
    slots = range(first, first + count)
    return [block[slot] if 0 <= slot < len(block) else strays.get(slot) for slot in slots]


def read(source: Address, count: int) -> list[Any]:
    return load_all(source[0], _first_of(source, count), count)


def _first_of(pointer: Address, count: int) -> int:
    if count:
        slot_at(pointer, count - 1, 1)
        slot_at(pointer, 0, 1)
    return pointer[1]


def store(line: int, block: Block, slot: int, value: Any) -> Any:
    if block.watch:
        block.watch(line, slot, value)
    block[slot] = value
    if block.mirror:
        block.mirror.stored(line, slot)
    return value


def store_anywhere(line: int, block: Block, slot: int, value: Any) -> Any:
    """What falls outside the block is kept beside it, and so changes no other variable."""
    if not 0 <= slot < len(block):
        if value and _is_terminator(block, slot):
            undefined.tolerate(_stray(block, slot, 1))
        if block.strays is None:
            block.strays = {}
        block.strays[slot] = value
        return value
    if block.watch:
        block.watch(line, slot, value)
    block[slot] = value
    if block.mirror:
        block.mirror.stored(line, slot)
    return value


def store_all(line: int, block: Block, first: int, values: list[Any]) -> list[Any]:
    """Its changes are reported together, as one step."""
    mirror, block.mirror = block.mirror, None
    inside = range(max(first, 0), min(first + len(values), len(block)))
    changed = [slot for slot in inside if block[slot] != values[slot - first]] if mirror else ()
    for slot, value in enumerate(values, first):
        store_anywhere(line, block, slot, value)
    block.mirror = mirror
    if mirror and changed:
        mirror.stored_all(line, changed)
    return values


def write(line: int, target: Address, values: list[Any]) -> Address:
    store_all(line, target[0], _first_of(target, len(values)), values)
    return target


def write_text(line: int, target: Address, text: bytes) -> Address:
    return write(line, target, signed(text + b"\0"))


def moved(pointer: Address, slots: int) -> Address:
    return pointer[0], pointer[1] + slots


def grown(below: int, size: int, limit: int) -> int:
    """The bytes of the arrays in open frames. One frame alone may pass the limit."""
    if below and size > limit:
        raise StackFullError
    return size


def expire(*blocks: Block | None) -> None:
    for block in blocks:
        if block is not None:
            block.clear()
            block.is_gone, block.strays = True, None


def text_of(pointer: Address, most: int | None = None) -> bytes:
    return bytes(islice(_characters(pointer), None if most is None else min(most, MAX_SLOTS)))


def _characters(pointer: Address) -> Iterator[int]:
    """Up to the terminating zero."""
    block, slot = pointer[0], slot_at(pointer, 0, 1)
    while value := block[slot] if 0 <= slot < len(block) else absent(block, slot, "", 0):
        yield value & 0xFF
        slot += 1
        if slot == len(block) and not block.is_terminated:
            text = translatable("The text in {name} has no '\\0' to end it. Leave room for one.")
            undefined.tolerate(RunError(text, name=block.name))
    if value is None:
        unset(f"{block.name}[{slot}]")


def shown(value: Any, kind: Kind) -> object:
    """As a frame shows it: a small number, a truth value, or text."""
    if value is None or isinstance(kind, kinds.Void):
        return None if isinstance(kind, kinds.Void) else "?"
    if isinstance(kind, kinds.Opaque):
        return kind.shown(value)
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
    if block is WILD:
        return hex(slot)
    leaves = kinds.leaves_of(to)
    is_variable = len(block) == 1 and not block.heap_bytes and not kinds.is_character(to)
    offset = f"+{slot // max(1, len(leaves))}" * bool(slot)
    short = block.name if block.heap_bytes is None else block.name.rpartition(" ")[2]
    name = "&" * is_variable + short + offset
    # A node of a list or a tree is known by what it holds.
    if block.heap_bytes and isinstance(to, kinds.Struct) and block.element is to:
        for held, leaf in zip(block[slot : slot + len(leaves)], leaves, strict=False):
            if not isinstance(leaf, kinds.Pointer):
                return name if held is None else f"{name}→{shown(held, leaf)}"
    return name


NAMES: dict[str, object] = {
    "_NULL": NULL,
    "_NOWHERE": NOWHERE,
    "_Block": Block,
    "_stack_bytes": 0,
    "_leftover": None,
} | {
    f"_{function.__name__}": function
    for function in (
        *(allocate, literal, outside, aside, slot_at, unset, absent, missing, load_all),
        *(store, store_anywhere, store_all, moved, grown, expire, shown),
    )
}
