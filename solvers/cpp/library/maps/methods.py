"""The constructors, methods and operators of maps and sets."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from solvers.c import kinds, memory
from solvers.c.errors import CodeError, RunError
from solvers.c.expressions import spelled
from solvers.c.kinds import BOOL, VOID, Kind
from solvers.cpp import lifetime, registry
from solvers.cpp.kinds import Reference, Steps
from solvers.cpp.library.comparing import offer_comparisons
from solvers.cpp.library.iterators import Cursor, cursor_of
from solvers.cpp.library.maps.keyed import Keyed
from solvers.cpp.library.maps.positions import Position, cursor_for
from solvers.cpp.library.pair import pair_of
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import SIZE, Borrowed, Call, Listed, Overload, Param, runs
from solvers.cpp.showing.tables import key_text
from solvers.cpp.tables import Table
from solvers.i18n import translatable

_Work = Callable[..., Any]


def _ready(call: Call, table: str) -> str:
    """Code for the table, once it knows how to call its comparator or its hash function."""
    ex, kind, line = call.ex, call.kind, call.line
    if kind.rank or not kind.functor:
        return table
    params = [kind.functor, kind.key, kind.key][: 3 if kind.is_ordered else 2]
    thunk = ex.thunk(params, line, lambda given: ex.invoke(given[0], given[1:], line))
    return f"{table}.calling({thunk})"


def _method(
    call: Call, work: _Work, result: Kind, *params: Param, given: tuple[object, ...] = ()
) -> Overload:
    """Calls `work(at, kind, *given, table, *arguments)`."""
    plain = runs(work, result, Borrowed(call.kind), *params, given=(call.kind, *given))
    return replace(
        plain, build=lambda call, codes: plain.build(call, [_ready(call, codes[0]), *codes[1:]])
    )


def _fillers(call: Call, args: list[Operand]) -> Iterator[tuple[list[Param], _Work]]:
    """The ways to give many elements. Each has its parameters, and what writes the code that
    fills a table from the code of the table and of the arguments."""
    ex, kind, line = call.ex, call.kind, call.line

    def listed(table: str, values: str) -> str:
        return ex.run(_insert_listed, line, ex.constant(kind), table, values)

    yield [Listed(kind.of)], listed
    if len(args) < 2 or not (cursor := cursor_of(args[0].kind)):
        return

    def ranged(table: str, first: str, last: str) -> str:
        convert = "None"
        if cursor.of != kind.of:
            convert = ex.thunk([cursor.of], line, lambda of: ex.as_kind(of[0], kind.of, line))
        constants = ex.constant(kind), ex.constant(cursor)
        return ex.run(_insert_range, line, *constants, convert, table, first, last)

    end = args[0].kind if isinstance(args[0].kind, Cursor) else kinds.Pointer(cursor.of)
    yield [end, end], ranged


@registry.constructor(Keyed)
def _constructors(call: Call) -> Iterator[Overload]:
    kind = call.kind
    functor: list[Param] = [kind.functor] if kind.functor and kind.is_ordered else []

    def filled(params: list[Param], fill: _Work) -> Overload:
        def build(call: Call, codes: list[str]) -> Operand:
            table = call.ex.run(_empty, call.line, call.ex.constant(kind), *codes[len(params) :])
            return rvalue(fill(_ready(call, table), *codes[: len(params)]), kind)

        return Overload([*params, *functor], build, optional=len(functor))

    yield from (filled(*each) for each in _fillers(call, list(call.args)))
    if functor:
        yield runs(_empty, kind, *functor, given=(kind,), is_explicit=True)


def _empty(at: Site, kind: Keyed, functor: Any = None) -> Steps:
    if functor is None or not kind.functor:
        return (yield from kind.default(at))
    table = Table()
    table.functor = lifetime.boxed(kind.functor, functor)
    return table


@registry.method(Keyed, "size empty")
def _size(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        if call.name == "size":
            return rvalue(f"len({codes[0]}.entries)", SIZE)
        return rvalue(f"(0 if {codes[0]}.entries else 1)", BOOL)

    yield Overload((Borrowed(call.kind),), build)


@registry.method(Keyed, "clear")
def _clear(call: Call) -> Iterator[Overload]:
    yield runs(call.kind.clear, VOID, Borrowed(call.kind))


@registry.method(Keyed, "reserve")
def _reserve(call: Call) -> Iterator[Overload]:
    if not call.kind.is_ordered:
        yield runs(lambda *_: None, VOID, Borrowed(call.kind), SIZE)


_ANSWERS: dict[str, Callable[[Table, int, int], Any]] = {
    "count": lambda _, first, last: last - first,
    "contains": lambda _, first, last: int(first < last),
    "find": lambda table, first, last: Position.at(
        table, first if first < last else len(table.entries)
    ),
    "lower_bound": lambda table, first, _: Position.at(table, first),
    "upper_bound": lambda table, _, last: Position.at(table, last),
    "equal_range": lambda table, *ends: [Position.at(table, each) for each in ends],
}
"""From the indexes between which the entries with a key lie."""


@registry.method(Keyed, " ".join(_ANSWERS))
def _queries(call: Call) -> Iterator[Overload]:
    kind, cursor = call.kind, cursor_for(call.kind)
    results: dict[str, Kind] = {
        "count": SIZE,
        "contains": BOOL,
        "equal_range": pair_of(cursor, cursor),
    }
    if kind.is_ordered or not call.name.endswith("bound"):
        result = results.get(call.name, cursor)
        yield _method(call, _query, result, Borrowed(kind.key), given=(_ANSWERS[call.name],))


def _query(at: Site, kind: Keyed, answer: _Work, table: Table, key: Any) -> Steps:
    first, last, _ = yield from kind.search(at, table, key)
    return answer(table, first, last)


@registry.operator("[]", Keyed)
def _subscript(call: Call) -> Iterator[Overload]:
    kind = call.kind
    if kind.mapped and not kind.is_multi:
        if call.args[0].is_const:
            text = translatable("[] may add a key, so it cannot be used on a const map. Use at().")
            raise CodeError(call.line, text)
        yield _method(call, _value_of, Reference(kind.mapped), Borrowed(kind.key))


def _value_of(at: Site, kind: Keyed, table: Table, key: Any) -> Steps:
    """A missing key is added, with a default value."""
    first, last, rank = yield from kind.search(at, table, key)
    if first == last and kind.mapped:
        own = yield from lifetime.copy(at, kind.key, lifetime.boxed(kind.key, key))
        value = yield from lifetime.default(at, kind.mapped)
        slots = lifetime.slots(kind.key, own) + lifetime.slots(kind.mapped, value)
        kind.add(at, table, first, rank, slots)
    return table.entries[first], kind.key_slots


@registry.method(Keyed, "at")
def _at(call: Call) -> Iterator[Overload]:
    kind, whole = call.kind, call.args[0]
    if kind.mapped and not kind.is_multi:
        name = spelled(whole.node) if whole.node else kind.title
        result = Reference(kind.mapped, whole.is_const)
        yield _method(call, _existing_value, result, Borrowed(kind.key), given=(name,))


def _existing_value(at: Site, kind: Keyed, name: str, table: Table, key: Any) -> Steps:
    first, last, _ = yield from kind.search(at, table, key)
    if first == last:
        text = translatable(
            "{name} has no key {key}, so at() fails with out_of_range. Test with count() first."
        )
        raise RunError(text, name=name, key=key_text(key, kind.key))
    return table.entries[first], kind.key_slots


def _outcome(kind: Keyed) -> Kind:
    """Of inserting one element."""
    return cursor_for(kind) if kind.is_multi else pair_of(cursor_for(kind), BOOL)


def _inserted(kind: Keyed, table: Table, index: int, is_new: bool) -> Any:
    position = Position.at(table, index)
    return position if kind.is_multi else [position, int(is_new)]


@registry.method(Keyed, "insert")
def _insertions(call: Call) -> Iterator[Overload]:
    kind, cursor = call.kind, cursor_for(call.kind)

    def filled(params: list[Param], fill: _Work) -> Overload:
        def build(call: Call, codes: list[str]) -> Operand:
            return rvalue(fill(_ready(call, codes[0]), *codes[1:]), VOID)

        return Overload([Borrowed(kind), *params], build)

    yield from (filled(*each) for each in _fillers(call, list(call.args[1:])))
    yield _method(call, _insert_copy, _outcome(kind), Borrowed(kind.of))
    if not kind.is_multi:
        yield _method(call, _insert_near, cursor, cursor, Borrowed(kind.of))


def _insert_copy(at: Site, kind: Keyed, table: Table, value: Any) -> Steps:
    source = lifetime.boxed(kind.of, value)
    first, last, rank = yield from kind.search(at, table, kind.key_at(source))
    if first < last and not kind.is_multi:
        return _inserted(kind, table, first, False)
    kind.add(at, table, last, rank, (yield from lifetime.copy(at, kind.of, source)))
    return _inserted(kind, table, last, True)


def _insert_near(at: Site, kind: Keyed, table: Table, hint: Position, value: Any) -> Steps:
    hint.index_in(table)
    return (yield from _insert_copy(at, kind, table, value))[0]


def _insert_listed(at: Site, kind: Keyed, table: Table, values: list[Any]) -> Steps:
    for value in values:
        yield from _insert_copy(at, kind, table, value)
    for value in reversed(values):
        yield from lifetime.destroy(at, kind.of, lifetime.boxed(kind.of, value))
    return table


def _insert_range(
    at: Site, kind: Keyed, cursor: Cursor, convert: _Work | None, table: Table, *ends: Any
) -> Steps:
    for address in cursor.between(*ends):
        if convert:
            yield from _insert_own(at, kind, False, table, (yield from convert(at.line, address)))
        else:
            yield from _insert_copy(at, kind, table, lifetime.load(kind.of, address))
    return table


@registry.method(Keyed, "emplace try_emplace insert_or_assign")
def _emplace(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        ex, kind, line = call.ex, call.kind, call.line
        value = ex.owned(ex.construct(kind.of, call.args[1:], line), kind.of, line)
        replaces = repr(call.name == "insert_or_assign")
        table = _ready(call, codes[0])
        code = ex.run(_insert_own, line, ex.constant(kind), replaces, table, value)
        return rvalue(code, _outcome(kind))

    if call.name == "emplace" or (call.kind.mapped and not call.kind.is_multi):
        yield Overload((Borrowed(call.kind),), build, is_variadic=True)


def _insert_own(at: Site, kind: Keyed, replaces: bool, table: Table, value: Any) -> Steps:
    source = lifetime.boxed(kind.of, value)
    first, last, rank = yield from kind.search(at, table, kind.key_at(source))
    if first == last or kind.is_multi:
        kind.add(at, table, last, rank, value)
        return _inserted(kind, table, last, True)
    if replaces and kind.mapped:
        target = table.entries[first], kind.key_slots
        yield from lifetime.assign(at, kind.mapped, target, memory.moved(source, kind.key_slots))
    yield from lifetime.destroy(at, kind.of, source)
    return _inserted(kind, table, first, False)


@registry.method(Keyed, "erase")
def _erasures(call: Call) -> Iterator[Overload]:
    cursor = cursor_for(call.kind)
    yield _method(call, _erase_one, cursor, cursor)
    yield _method(call, _erase_range, cursor, cursor, cursor)
    yield _method(call, _erase_key, SIZE, Borrowed(call.kind.key))


def _erase_one(at: Site, kind: Keyed, table: Table, position: Position) -> Steps:
    cursor = cursor_for(kind)
    cursor.address(position)
    return (yield from _erase_range(at, kind, table, position, cursor.moved(position, 1)))


def _erase_range(at: Site, kind: Keyed, table: Table, first: Position, last: Position) -> Steps:
    low, high = cursor_for(kind).bounds(table, first, last)
    yield from kind.erase(at, table, low, high)
    return Position.at(table, low)


def _erase_key(at: Site, kind: Keyed, table: Table, key: Any) -> Steps:
    first, last, _ = yield from kind.search(at, table, key)
    yield from kind.erase(at, table, first, last)
    return last - first


offer_comparisons(Keyed)
