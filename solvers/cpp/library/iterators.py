"""Iterators: what all of them do, and those over elements that lie in a row."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from solvers.c import kinds, memory
from solvers.c.errors import RunError, UnsetError
from solvers.c.kinds import Kind
from solvers.c.memory import Address, Block
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.containers import Sequence
from solvers.cpp.kinds import Object, Reference
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload, runs
from solvers.i18n import translatable


@dataclass(frozen=True)
class Cursor(Object):
    """Any iterator. One that defines these methods works with the algorithms."""

    of: Kind

    @property
    def kind(self) -> Kind:
        """The type that the program knows it by."""
        return self

    def address(self, value: Any) -> Address:
        """Of the element that it points at, which must exist."""
        raise NotImplementedError

    def moved(self, value: Any, count: int) -> Any:
        raise NotImplementedError

    def between(self, first: Any, last: Any) -> list[Address]:
        found = []
        while first != last:
            found.append(self.address(first))
            first = self.moved(first, 1)
        return found

    def distance(self, first: Any, last: Any) -> int:
        return len(self.between(first, last))


@dataclass(frozen=True)
class RowCursor(Cursor):
    """Its value is an address, as a pointer's is. A reverse one's is just after its element."""

    owner: str = ""
    """The name of the container's type."""
    is_reverse: bool = False

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"{self.owner}::{'reverse_' * self.is_reverse}iterator"

    @cached_property
    def stride(self) -> int:
        return int(kinds.slots_of(self.of)) * (-1 if self.is_reverse else 1)

    def shown(self, _value: object) -> object:
        return "iterator"

    def seen(self, objects: Any, value: Address, _use: str) -> object:
        return (not self.is_reverse and objects.place_of(value, self.of)) or self.shown(value)

    def at(self, sequence: Sequence, index: int) -> Address:
        return sequence.address(index)

    def index_in(self, sequence: Sequence, value: Address, is_element: bool = False) -> int:
        """It may be the end, unless `is_element`."""
        block, slot = self.spot(value)
        if block is not sequence.items:
            raise RunError(translatable("This iterator belongs to another container."))
        if is_element:
            self.address(value)
        elif not 0 <= slot <= len(block):
            raise _no_element()
        return slot // sequence.step

    def spot(self, value: Address) -> Address:
        if value[0].is_gone:
            text = translatable(
                "This iterator is no longer valid: its container has grown and moved its "
                "elements, or no longer exists."
            )
            raise RunError(text)
        return value

    def address(self, value: Address) -> Address:
        block, slot = self.spot(value)
        slot += min(self.stride, 0)
        if not 0 <= slot < len(block):
            raise _no_element()
        return block, slot

    def moved(self, value: Address, count: int) -> Address:
        return value[0], value[1] + count * self.stride

    def distance(self, first: Address, last: Address) -> int:
        if self.spot(first)[0] is not self.spot(last)[0]:
            raise RunError(translatable("These two positions are not in the same container."))
        return (last[1] - first[1]) // self.stride

    def slots(self, first: Address, last: Address) -> tuple[Block, range]:
        """Where each element from `first` up to `last` starts."""
        count, (block, slot) = self.distance(first, last), self.spot(first)
        if count < 0:
            raise RunError(translatable("This range ends before it begins."))
        end = slot + count * self.stride
        if count and not 0 <= min(slot, end) <= max(slot, end) <= len(block):
            text = translatable("This range goes outside its container, whose size is {size}.")
            raise RunError(text, size=len(block) // abs(self.stride))
        back = min(self.stride, 0)
        return block, range(slot + back, end + back, self.stride)

    def between(self, first: Address, last: Address) -> list[Address]:
        block, slots = self.slots(first, last)
        return [(block, slot) for slot in slots]


@dataclass(frozen=True)
class PointerCursor(RowCursor):
    """Lets the algorithms walk with a pointer."""

    @property
    def kind(self) -> Kind:
        return kinds.Pointer(self.of)

    def spot(self, value: Address) -> Address:
        if value[0].is_gone:
            memory.checked_slot(value, 0, self.stride)
        return value

    def address(self, value: Address) -> Address:
        return value[0], memory.checked_slot(value, 0, self.stride)


class Span(NamedTuple):
    """The range that an algorithm was given."""

    cursor: Cursor
    first: Any
    last: Any

    def places(self) -> list[Address]:
        return self.cursor.between(self.first, self.last)

    def position(self, index: int) -> Any:
        return self.cursor.moved(self.first, index)


def _no_element() -> RunError:
    text = translatable(
        "This iterator points at no element. end() is one past the last element, not the last."
    )
    return RunError(text)


def cursor_of(kind: Kind) -> Cursor | None:
    """How to walk with an iterator, a pointer or an array of that type."""
    kind = overloads.decayed(kind)
    if isinstance(kind, kinds.Pointer) and kinds.is_object(kind.to):
        return PointerCursor(kind.to) if isinstance(kinds.slots_of(kind.to), int) else None
    return kind if isinstance(kind, Cursor) else None


def row_cursor(container: Any, is_reverse: bool = False) -> RowCursor:
    """For a container that is held as a `Sequence`, and whose type has `of`."""
    shape = getattr(container, "cursor", RowCursor)
    return shape(container.of, container.name, is_reverse)


def offer_iterators(owner: type) -> None:
    """`begin`, `end`, their other forms and their types, for what `row_cursor` takes."""
    registry.method(owner, "begin end cbegin cend rbegin rend crbegin crend")(_ends)
    for name in ("iterator", "const_iterator", "reverse_iterator", "const_reverse_iterator"):
        registry.INNER_TYPES[name].append(
            lambda outer, name=name: (  # type: ignore[misc]
                row_cursor(outer, "reverse" in name) if isinstance(outer, owner) else None
            )
        )


def _ends(call: Call) -> Iterator[Overload]:
    cursor = row_cursor(call.kind, "r" in call.name)
    is_last = call.name.endswith("end") != cursor.is_reverse
    yield runs(_end, cursor, Borrowed(call.kind), given=(cursor, is_last))


def _end(_at: Site, cursor: RowCursor, is_last: bool, sequence: Sequence) -> Address:
    return cursor.at(sequence, sequence.size if is_last else 0)


@registry.operator("*", Cursor)
def _element(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        code = f"{call.ex.constant(call.kind.address)}({codes[0]})"
        element = call.ex.result(code, Reference(call.kind.of))
        return replace(element, is_proxy=call.kind.owner == "vector<bool>")

    yield Overload((Borrowed(call.kind),), build)


@registry.operator("[]", RowCursor)
def _indexed(call: Call) -> Iterator[Overload]:
    yield runs(
        _element_at, Reference(call.kind.of), Borrowed(call.kind), kinds.LONG, given=(call.kind,)
    )


def _element_at(_at: Site, cursor: Cursor, value: Any, index: int) -> Address:
    return cursor.address(cursor.moved(value, index))


@registry.operator("++ -- p++ p-- += -=", Cursor)
def _stepping(call: Call) -> Iterator[Overload]:
    kind, sign = call.kind, 1 if "+" in call.name else -1
    if call.name.endswith("="):
        yield runs(advance, Reference(kind), Reference(kind), kinds.LONG, given=(kind, sign))
    elif not call.args[0].place:
        yield runs(moved, kind, Borrowed(kind), given=(kind, sign * (call.name[0] != "p")))
    elif call.name[0] == "p":
        yield runs(_advance_after, kind, Reference(kind), given=(kind, sign))
    else:
        yield runs(advance, Reference(kind), Reference(kind), given=(kind, sign))


def advance(at: Site, cursor: Cursor, sign: int, variable: Address, count: int = 1) -> Address:
    _advance_after(at, cursor, sign * count, variable)
    return variable


def _advance_after(at: Site, cursor: Cursor, count: int, variable: Address) -> Any:
    block, slot = variable
    if (old := block[slot] if slot < len(block) else lifetime.dangling("…")) is None:
        raise UnsetError(block.name)
    memory.store(at.line, block, slot, cursor.moved(old, count))
    return old


def moved(_at: Site, cursor: Cursor, sign: int, value: Any, count: int = 1) -> Any:
    return cursor.moved(value, sign * count)


@registry.operator("+ -", RowCursor)
def _arithmetic(call: Call) -> Iterator[Overload]:
    kind = call.kind
    yield runs(moved, kind, Borrowed(kind), kinds.LONG, given=(kind, 1 if call.name == "+" else -1))
    if call.name == "-":
        yield Overload(
            [Borrowed(kind)] * 2, lambda call, codes: rvalue(_apart(call, codes), kinds.LONG)
        )


@registry.operator("+", kinds.IntType)
def _number_first(call: Call) -> Iterator[Overload]:
    if isinstance(kind := call.args[-1].kind, RowCursor):
        yield runs(_moved_by, kind, kinds.LONG, Borrowed(kind), given=(kind,))


def _moved_by(_at: Site, cursor: Cursor, count: int, value: Any) -> Any:
    return cursor.moved(value, count)


@registry.function("next prev advance distance")
def _walking(call: Call) -> Iterator[Overload]:
    if not (cursor := call.args and cursor_of(call.kind)):
        return
    kind, given = cursor.kind, (cursor, -1 if call.name == "prev" else 1)
    if call.name == "advance":
        yield runs(advance, kinds.VOID, Reference(kind), kinds.LONG, given=given)
    elif call.name == "distance":
        yield runs(_distance, kinds.LONG, Borrowed(kind), Borrowed(kind), given=(cursor,))
    else:
        yield runs(moved, kind, Borrowed(kind), kinds.LONG, given=given, optional=1)


def _distance(_at: Site, cursor: Cursor, first: Any, last: Any) -> int:
    return cursor.distance(first, last)


@registry.function("begin end rbegin rend cbegin cend size empty")
def _as_methods(call: Call) -> Iterator[Overload]:
    def build(call: Call, _codes: list[str]) -> Operand:
        if not isinstance(call.kind, kinds.Array):
            return overloads.resolve(call, registry.offered("method", call))
        if call.name == "size":
            return rvalue(str(call.kind.length), registry.SIZE)
        start, slots = call.ex.read(call.args[0]), kinds.slots_of(call.kind)
        is_reverse = "r" in call.name
        code = f"_moved({start.code}, {slots if call.name.endswith('end') != is_reverse else 0})"
        return rvalue(code, row_cursor(call.kind, True) if is_reverse else start.kind)

    is_array = isinstance(call.kind, kinds.Array) and call.name != "empty"
    if is_array or registry.offered("method", call):
        yield Overload((None,), build)


@registry.operator("== != < > <= >=", RowCursor)
def _comparisons(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        return rvalue(f"(1 if {_apart(call, codes)} {call.name} 0 else 0)", kinds.BOOL)

    yield Overload([Borrowed(call.kind)] * 2, build)


def _apart(call: Call, codes: list[str]) -> str:
    return f"(-{call.ex.constant(call.kind.distance)}({codes[0]}, {codes[1]}))"
