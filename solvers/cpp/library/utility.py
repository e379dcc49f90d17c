"""`min`, `max`, `swap`, `move`, and the small functions on numbers."""

import math
import sys
from collections.abc import Iterator
from typing import Any

from solvers.c import kinds, memory
from solvers.c.errors import RunError, unsupported
from solvers.c.kinds import Array, IntType, Kind, Real, Struct
from solvers.c.memory import Address
from solvers.c.values import number
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.containers import store_together
from solvers.cpp.kinds import Object, Reference, Steps, is_class, needs_destroying
from solvers.cpp.library import functors, rows
from solvers.cpp.library.array import Fixed
from solvers.cpp.library.functors import Callback
from solvers.cpp.library.maps.keyed import Keyed
from solvers.cpp.library.pair import Tuple
from solvers.cpp.library.vector import Vector
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, of_value, rvalue
from solvers.cpp.registry import Call, Overload, runs
from solvers.i18n import translatable


@registry.function("min max")
def _extremes(call: Call) -> Iterator[Overload]:
    if not call.args:
        return
    is_listed, written = call.args[0].items is not None, call.template_arguments()
    values = call.args[0].items or call.args[:2]
    found = {overloads.decayed(each.kind) for each in values if each.items is None}
    kind = written[0] if written else found.pop() if len(found) == 1 else None
    count = 1 if is_listed else 2
    if not kind or len(call.args) - count not in (0, 1):
        return
    order = call.args[count] if call.args[count:] else None

    def build(call: Call, codes: list[str]) -> Operand:
        ex, line = call.ex, call.line
        if is_listed:
            whole = Array(kind, len(values))
            step, start = kinds.slots_of(kind), ex.address(ex.as_kind(call.args[0], whole, line))
            places = ex.run(_spread, line, start, str(step), str(len(values)))
        else:
            places = f"({codes[1]}, {codes[0]})[::-1]"
        less = functors.comparing(call, order, kind, kind)
        return functors.held(call, ex.run(_extreme, line, repr(call.name), places, less), kind)

    def build_for_numbers(call: Call, codes: list[str]) -> Operand:
        pick = call.ex.constant(min if call.name == "min" else max)
        # g++ works out the second argument first, but reads a variable only when both are done.
        is_in_turn = is_listed or call.args[1].place
        return rvalue(f"{pick}({', '.join(codes if is_in_turn else codes[::-1])})", kind)

    is_simple = not (
        order or any("yield" in f"{e.place.code}{e.place.slot}" for e in values if e.place)
    )
    if isinstance(kind, IntType | Real) and is_simple:
        yield Overload([registry.Listed(kind)] if is_listed else [kind, kind], build_for_numbers)
    else:
        params = [None] if is_listed else [Reference(kind, is_const=True)] * 2
        yield Overload([*params, None], build, optional=1)


def _spread(_at: Site, start: Address, step: int, count: int) -> list[Address]:
    return [memory.moved(start, index * step) for index in range(count)]


def _extreme(_at: Site, name: str, places: list[Address], less: Callback) -> Steps:
    best = places[0]
    for place in places[1:]:
        if (yield from (less(place, best) if name == "min" else less(best, place))):
            best = place
    return best


@registry.function("swap")
@registry.method(rows.Row, "swap")
@registry.method(Tuple, "swap")
@registry.method(Fixed, "swap")
@registry.method(Keyed, "swap")
def _swapping(call: Call) -> Iterator[Overload]:
    if call.args:
        kind = call.kind
        # `vector<int>().swap(v)` empties v.
        first = Reference(kind, is_rvalue=call.ex.is_method_call(call) and not call.args[0].place)
        is_by_copies = isinstance(kind, Object) or rows.is_copied_to_move(kinds.element_of(kind))
        work = _swap_by_copies if is_by_copies else _swap
        work = _exchange if isinstance(kind, Vector | Keyed) else work
        yield runs(work, kinds.VOID, first, Reference(kind), given=(kind,))


def _swap(at: Site, kind: Kind, a: Address, b: Address) -> None:
    count = int(kinds.slots_of(kind))
    x, y = memory.read(a, count), memory.read(b, count)
    if a[0] is b[0]:
        store_together(at.line, a[0], [(a[1], y), (b[1], x)])
    else:
        memory.store_all(at.line, *a, y)
        memory.store_all(at.line, *b, x)


def _exchange(at: Site, kind: Kind, a: Address, b: Address) -> None:
    if a != b:
        lifetime.load(kind, a).exchange(at.line, lifetime.load(kind, b))


def _swap_by_copies(at: Site, kind: Kind, a: Address, b: Address) -> Steps:
    kept = lifetime.boxed(kind, (yield from lifetime.copy(at, kind, a)))
    yield from lifetime.assign(at, kind, a, b)
    yield from lifetime.assign(at, kind, b, kept)
    yield from lifetime.destroy(at, kind, kept)


@registry.function("move")
def _moving(_call: Call) -> Iterator[Overload]:
    def build(call: Call, _codes: list[str]) -> Operand:
        ex, (given,) = call.ex, call.args
        is_emptied = needs_destroying(given.kind) and not rows.is_copied_to_move(given.kind)
        if not given.place or given.is_const or (is_class(given.kind) and not is_emptied):
            return given
        if not is_emptied:
            return of_value(ex.read(given))
        code = ex.run(_move, call.line, ex.constant(given.kind), ex.address(given))
        return rvalue(code, given.kind)

    yield Overload((None,), build)


def _move(at: Site, kind: Kind, source: Address) -> Steps:
    made = yield from lifetime.copy(at, kind, source)
    yield from _empty(at, kind, source)
    return made


def _empty(at: Site, kind: Kind, address: Address) -> Steps:
    """A container that is moved from is left empty, as in libstdc++."""
    if isinstance(kind, Object) and kind.owns:
        blank = lifetime.boxed(kind, (yield from kind.default(at)))
        yield from lifetime.assign(at, kind, address, blank)
    elif isinstance(kind, Struct | Array) and not rows.is_copied_to_move(kind):
        for part, slot in lifetime.parts(kind, address[1]):
            yield from _empty(at, part, (address[0], slot))


@registry.function("abs")
def _absolutes(call: Call) -> Iterator[Overload]:
    """C's takes an int."""
    if isinstance(call.kind, Real):
        yield runs(_absolute, call.kind, call.kind, given=(None,))
    elif call.kind == kinds.LONG:
        yield runs(_absolute, call.kind, call.kind, given=(call.kind,))


def _absolute(_at: Site, kind: IntType | None, value: float) -> float:
    return _fitting("abs", kind, abs(value)) if kind else abs(value)  # type: ignore[arg-type]


def _fitting(name: str, kind: IntType, value: int) -> int:
    if value > kind.high:
        text = translatable("The result of {name}, {value}, is too large for {kind}.")
        raise RunError(text, name=name, value=value, kind=kind.name)
    return value


@registry.function("__gcd gcd lcm")
def _divisors(call: Call) -> Iterator[Overload]:
    given = [each.kind for each in call.args if isinstance(each.kind, IntType)]
    if len(given) == 2 and (call.name != "__gcd" or given[0] == given[1]):
        kind = kinds.common(*given)
        yield runs(_divisor, kind, *given, given=(call.name, kind))


def _divisor(_at: Site, name: str, kind: IntType, a: int, b: int) -> int:
    if name != "__gcd":
        return _fitting(name, kind, math.gcd(a, b) if name == "gcd" else math.lcm(a, b))
    # It keeps the signs that C's % gives.
    while b:
        a, b = b, abs(a) % abs(b) * (-1 if a < 0 else 1)
    return a


_FLOAT_MAX = (2 - 2**-23) * 2.0**127
_REAL_LIMITS: dict[Any, dict[str, float]] = {
    kinds.FLOAT: {"max": _FLOAT_MAX, "min": 2.0**-126, "epsilon": 2.0**-23},
    kinds.DOUBLE: {"max": sys.float_info.max, "min": sys.float_info.min, "epsilon": 2.0**-52},
}


@registry.template("numeric_limits")
def _limits_type(arguments: list[Any], line: int) -> Kind:
    if len(arguments) != 1 or not isinstance(arguments[0], IntType | Real):
        raise unsupported(line, "numeric_limits<…>")
    return arguments[0]


@registry.function(
    " ".join(f"numeric_limits::{name}" for name in "min max lowest infinity epsilon".split())
)
def _limits(call: Call) -> Iterator[Overload]:
    kind = call.ex.context.scopes.kind_of(call.node.name.scope)
    limits: dict[str, float]
    if isinstance(kind, IntType):
        limits = {"max": kind.high, "min": kind.low, "lowest": kind.low}
    else:
        limits = _REAL_LIMITS[kind] | {"lowest": -_REAL_LIMITS[kind]["max"], "infinity": math.inf}
    value = number(limits.get(call.name.partition("::")[2], 0), kind)
    yield Overload((), lambda _call, _codes: of_value(value))
