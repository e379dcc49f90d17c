"""`vector`, and the members that `deque` shares with it."""

from collections import abc
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from solvers.c import kinds
from solvers.c.errors import RunError, unsupported
from solvers.c.expressions import Place
from solvers.c.kinds import LONG, VOID, Kind, Pointer
from solvers.c.memory import Address
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.containers import Sequence
from solvers.cpp.kinds import Reference, Steps
from solvers.cpp.library import functors, rows
from solvers.cpp.library.comparing import offer_comparisons
from solvers.cpp.library.iterators import Span, cursor_of, offer_iterators, row_cursor
from solvers.cpp.library.rows import Row
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import BRACES, Operand, lvalue, rvalue
from solvers.cpp.registry import SIZE, Borrowed, Call, Listed, Overload, Param, runs
from solvers.cpp.syntax import standard
from solvers.i18n import translatable


@dataclass(frozen=True)
class Indexed(Row):
    """A vector or a deque."""


@dataclass(frozen=True)
class Vector(Indexed):
    family = "vector"
    relocates = True


def element_in(arguments: list[Any], most: int, family: str, line: int) -> Kind:
    """The first of a container's template arguments."""
    if not 1 <= len(arguments) <= most or isinstance(arguments[0], int):
        raise unsupported(line, f"{family}<…>")
    element: Kind = arguments[0]
    if isinstance(element, Reference | kinds.Array | kinds.Void):
        raise unsupported(line, f"{family}<{element.name}>")
    return element


@registry.template("vector")
def _type(arguments: list[Any], line: int) -> Kind:
    return Vector(element_in(arguments, 1, "vector", line))


@registry.deduction("vector")
def _deduced(args: abc.Sequence[Operand], is_listed: bool, line: int) -> Kind:
    given = [overloads.decayed(each.kind) for each in args]
    if len(given) == 1 and isinstance(given[0], Vector):
        return given[0]
    is_alike = len(set(given)) == 1
    if BRACES in given or not (is_alike if is_listed else len(given) == 2):
        raise standard.needs_types(line, "vector")
    cursor = cursor_of(given[0]) if is_alike and not is_listed else None
    return _type([cursor.of if cursor else given[-1]], line)


def taking_elements(call: Call, work: Any, result: Kind, *before: Param) -> Iterator[Overload]:
    """Overloads of `work(at, kind, *before, slots)`, whose last arguments say what new elements
    to make: a list in braces, a count and a value, or a range."""
    element, rest = call.kind.of, call.args[len(before) :]

    def overload(make: Any, *params: Param, **options: Any) -> Overload:
        def build(call: Call, codes: list[str]) -> Operand:
            ex, given = call.ex, codes[len(before) :]
            if make is _of_range and cursor:
                span = f"{ex.constant(Span)}({ex.constant(cursor)}, {', '.join(given)})"
                given = [span, functors.converter(call, cursor.of, element)]
            slots = ex.run(make, call.line, ex.constant(element), *given)
            own = ex.constant(call.kind), *codes[: len(before)]
            return rvalue(ex.run(work, call.line, *own, slots), result)

        return Overload((*before, *params), build, **options)

    cursor = cursor_of(rest[0].kind) if len(rest) == 2 else None
    yield overload(_of_list, Listed(element))
    if cursor and cursor == cursor_of(rest[1].kind):
        yield overload(_of_range, *[Borrowed(cursor.kind)] * 2)
    else:
        model = Reference(element, is_const=True)
        yield overload(rows.repeated, LONG, model, optional=int(not before), is_explicit=True)


def _of_list(_at: Site, element: Kind, values: list[Any]) -> list[Any]:
    return [slot for each in values for slot in lifetime.slots(element, each)]


def _of_range(at: Site, element: Kind, span: Span, convert: Any) -> Steps:
    models, slots = span.places(), []
    if not convert:
        return (yield from rows.copies(at, element, models))
    for model in models:
        slots += lifetime.slots(element, (yield from convert(model)))
    return slots


@registry.constructor(Indexed)
def _constructors(call: Call) -> Iterator[Overload]:
    return taking_elements(call, _made, call.kind)


def _made(_at: Site, kind: Row, slots: list[Any]) -> Sequence:
    return kind.made(slots)


@registry.operator("[]", Vector)
def _index(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        ex, (whole, index) = call.ex, codes
        items, held = ex.context.scopes.fresh(), ex.context.scopes.fresh()
        step, name = kinds.slots_of(call.kind.of), rows.name_of(call)
        block = f"({items} := {whole}.items)"
        if "yield" in index or "_at[" in index:
            # Working the index out may move the elements.
            block, index = f"({items} := ({whole}, ({held} := {index}))[0].items)", held
        outside = f"{ex.constant(rows.outside)}(_n // {step}, len({items}) // {step}, {name!r})"
        slot = f"(_n if 0 <= (_n := {kinds.times(index, step)}) < len({items}) else {outside})"
        return lvalue(Place(block, slot, call.kind.of), call.args[0].is_const)

    yield _giving_element(Overload((Borrowed(call.kind), LONG), build))


def _giving_element(overload: Overload) -> Overload:
    def build(call: Call, codes: list[str]) -> Operand:
        return replace(overload.build(call, codes), is_proxy=call.kind == Vector(kinds.BOOL))

    return replace(overload, build=build)


@registry.method(Indexed, "at")
def checked_element(call: Call) -> Iterator[Overload]:
    given = call.kind, rows.name_of(call)
    yield _giving_element(
        runs(_element, rows.element_kind(call), Borrowed(call.kind), LONG, given=given)
    )


def _element(_at: Site, kind: Row, name: str, row: Sequence, index: int) -> Address:
    if not 0 <= index < row.size:
        rows.outside(index, row.size, name)
    return kind.address(row, index)


@registry.method(Indexed, "front back")
def _ends(call: Call) -> Iterator[Overload]:
    given = call.kind, rows.name_of(call), call.name, -(call.name == "back")
    yield _giving_element(
        runs(rows.end_element, rows.element_kind(call), Borrowed(call.kind), given=given)
    )


@registry.method(Indexed, "push_back emplace_back")
def pushing(call: Call) -> list[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        ex, value = call.ex, rows.new_element(call, call.args[1:])
        given = ex.constant(call.kind), str(call.name.endswith("front")), codes[0], value
        is_given_back = call.is_used and call.name.startswith("emplace")
        is_plain = not (is_given_back or rows.is_copied_to_move(call.kind.of))
        code = ex.run(rows.push_plain if is_plain else rows.push, call.line, *given)
        return ex.result(code, Reference(call.kind.of) if is_given_back else VOID)

    return rows.adding(call, build)


@registry.method(Indexed, "pop_back")
def popping(call: Call) -> Iterator[Overload]:
    yield rows.popping(call, -(call.name == "pop_back"))


@registry.method(Indexed, "clear")
def _clearing(call: Call) -> Iterator[Overload]:
    yield runs(_clear, VOID, Borrowed(call.kind))


def _clear(at: Site, row: Sequence) -> Steps:
    yield from rows.remove(at, row, 0, row.size)


@registry.method(Indexed, "resize")
def _resizing(call: Call) -> Iterator[Overload]:
    params = Borrowed(call.kind), LONG, Reference(call.kind.of, is_const=True)
    yield runs(_resize, VOID, *params, given=(call.kind,), optional=1)


def _resize(at: Site, kind: Row, row: Sequence, size: int, model: Address | None = None) -> Steps:
    if rows.checked_count(kind.of, size) <= row.size:
        yield from rows.remove(at, row, size, row.size - size)
    else:
        slots = yield from rows.repeated(at, kind.of, size - row.size, model)
        yield from kind.insert(at, row, row.size, slots)


@registry.method(Indexed, "assign")
def _assigning(call: Call) -> Iterator[Overload]:
    return taking_elements(call, _assign, VOID, Borrowed(call.kind))


def _assign(at: Site, kind: Row, row: Sequence, slots: list[Any]) -> Steps:
    model = kind.made(slots)
    yield from kind.assign(at, row, model)
    yield from kind.destroy(at, model)


@registry.method(Indexed, "insert emplace")
def _inserting(call: Call) -> Iterator[Overload]:
    cursor = row_cursor(call.kind)

    def build(call: Call, codes: list[str]) -> Operand:
        ex, value = call.ex, rows.new_element(call, call.args[2:])
        slots = value if lifetime.is_spread(call.kind.of) else f"[{value}]"
        return rvalue(ex.run(_insert, call.line, ex.constant(call.kind), *codes[:2], slots), cursor)

    yield from rows.adding(call, build, Borrowed(cursor))
    if call.name == "insert":
        yield from taking_elements(call, _insert, cursor, Borrowed(call.kind), Borrowed(cursor))


def _insert(at: Site, kind: Row, row: Sequence, position: Any, slots: list[Any]) -> Steps:
    cursor = row_cursor(kind)
    index = cursor.index_in(row, position)
    if slots:
        yield from kind.insert(at, row, index, slots)
    return cursor.at(row, index)


@registry.method(Indexed, "erase")
def _erasing(call: Call) -> Iterator[Overload]:
    cursor = row_cursor(call.kind)
    params = Borrowed(call.kind), Borrowed(cursor), Borrowed(cursor)
    yield runs(_erase, cursor, *params, given=(call.kind,), optional=1)


def _erase(at: Site, kind: Row, row: Sequence, first: Any, last: Any = None) -> Steps:
    cursor = row_cursor(kind)
    index = cursor.index_in(row, first, is_element=last is None)
    count = 1 if last is None else cursor.index_in(row, last) - index
    if count < 0:
        raise RunError(translatable("This range ends before it begins."))
    if count and kind.relocates and rows.is_copied_to_move(kind.of):
        # The later elements are assigned forward, so it is the last ones that are destroyed.
        for each in range(index, row.size - count):
            yield from lifetime.assign(at, kind.of, row.address(each), row.address(each + count))
        yield from rows.remove(at, row, row.size - count, count)
    else:
        yield from rows.remove(at, row, index, count)
    return cursor.at(row, index)


@registry.method(Vector, "reserve")
def _reserving(call: Call) -> Iterator[Overload]:
    yield runs(_reserve, VOID, Borrowed(call.kind), LONG)


def _reserve(at: Site, row: Sequence, capacity: int) -> Steps:
    yield from rows.reserve(at, row, rows.checked_count(row.element, capacity))


@registry.method(Vector, "shrink_to_fit")
def _shrinking(call: Call) -> Iterator[Overload]:
    yield runs(_shrink, VOID, Borrowed(call.kind))


def _shrink(at: Site, row: Sequence) -> None:
    if row.size < row.capacity:
        row.relocate(at.line, row.size)


@registry.method(Vector, "capacity data")
def _storage(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        if call.name == "data":
            return rvalue(f"({codes[0]}.items, 0)", Pointer(call.kind.of))
        return rvalue(f"{codes[0]}.capacity", SIZE)

    # A vector<bool> packs its elements into words, which these would show.
    if call.kind.of != kinds.BOOL:
        yield Overload((Borrowed(call.kind),), build)


registry.method(Row, "size empty")(rows.measure)
registry.INNER_TYPES["value_type"].append(
    lambda outer: outer.of if isinstance(outer, Row) else None
)
offer_iterators(Indexed)
offer_comparisons(Indexed)
