"""`array`, which is a struct with a C array in it. Its iterators are pointers, as in libstdc++."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from solvers.c import kinds, memory
from solvers.c.errors import unsupported
from solvers.c.kinds import LONG, Array, Kind, Pointer, Struct
from solvers.c.memory import Address
from solvers.c.values import number
from solvers.cpp import registry
from solvers.cpp.kinds import Reference, Steps
from solvers.cpp.library import rows
from solvers.cpp.library.comparing import offer_comparisons
from solvers.cpp.library.iterators import row_cursor
from solvers.cpp.library.vector import element_in
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, of_value, rvalue
from solvers.cpp.registry import Call, Overload, runs


@dataclass(eq=False)
class Fixed(Struct):
    of: Kind = kinds.VOID
    length: int = 0
    is_wrapper = True
    splits_as = "elements"
    """The member whose parts a structured binding names."""


@cache
def array_of(element: Kind, length: int) -> Fixed:
    members: dict[str, tuple[Kind, int]] = {"elements": (Array(element, length), 0)}
    return Fixed(f"array<{element.name}, {length}>", members, False, "array", element, length)


@registry.template("array")
def _type(arguments: list[Any], line: int) -> Kind:
    element = element_in(arguments, 2, "array", line)
    if not (arguments[1:] and isinstance(arguments[1], int) and arguments[1] > 0):
        raise unsupported(line, f"array<{element.name}, …>")
    return array_of(element, arguments[1])


def _whole(call: Call) -> Reference:
    return Reference(call.kind, is_const=True)


@registry.operator("[]", Fixed)
@registry.method(Fixed, "at front back")
def _elements(call: Call) -> Iterator[Overload]:
    kind, result = call.kind, rows.element_kind(call)
    given = kind.length, int(kinds.slots_of(kind.of)), rows.name_of(call)
    if call.name in {"front", "back"}:
        slots = given[1] * (kind.length - 1) * (call.name == "back")
        yield runs(_moved, result, _whole(call), given=(slots,))
    else:
        yield runs(_element, result, _whole(call), LONG, given=given)


def _element(_at: Site, length: int, step: int, name: str, whole: Address, index: int) -> Address:
    if not 0 <= index < length:
        rows.outside(index, length, name)
    return whole[0], whole[1] + index * step


def _moved(_at: Site, slots: int, whole: Address) -> Address:
    return memory.moved(whole, slots)


@registry.method(Fixed, "begin end cbegin cend rbegin rend crbegin crend data")
def _ends(call: Call) -> Iterator[Overload]:
    kind, is_reverse = call.kind, "r" in call.name
    slots = int(kinds.slots_of(kind)) * (call.name.endswith("end") != is_reverse)
    result = row_cursor(kind, True) if is_reverse else Pointer(kind.of)
    yield runs(_moved, result, _whole(call), given=(slots,))


@registry.method(Fixed, "size empty")
def _measure(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        made = number(call.kind.length, registry.SIZE) if call.name == "size" else number(0)
        kind = made.kind if call.name == "size" else kinds.BOOL
        has_effects = "yield" in codes[0]
        return rvalue(f"({codes[0]}, {made.code})[1]", kind) if has_effects else of_value(made)

    yield Overload((_whole(call),), build)


@registry.method(Fixed, "fill")
def _filling(call: Call) -> Iterator[Overload]:
    params = Reference(call.kind), Reference(call.kind.of, is_const=True)
    yield runs(_fill, kinds.VOID, *params, given=(call.kind,))


def _fill(at: Site, kind: Fixed, whole: Address, model: Address) -> Steps:
    end = memory.moved(whole, int(kinds.slots_of(kind)))
    yield from rows.fill(at, kind.of, row_cursor(kind).between(whole, end), model)


for _name in ("iterator", "const_iterator"):
    registry.INNER_TYPES[_name].append(lambda o: Pointer(o.of) if isinstance(o, Fixed) else None)
offer_comparisons(Fixed)
