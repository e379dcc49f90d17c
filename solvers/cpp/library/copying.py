"""The algorithms that write their results to another range, or to a `back_inserter`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from solvers.c import kinds, memory
from solvers.c.kinds import Kind
from solvers.c.memory import Address
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.kinds import Object, Steps
from solvers.cpp.library import functors, rows, sorting
from solvers.cpp.library.algorithms import algorithm
from solvers.cpp.library.functors import Callback
from solvers.cpp.library.iterators import RowCursor, Span, cursor_of
from solvers.cpp.library.rows import Row
from solvers.cpp.library.vector import Indexed
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload


@dataclass(frozen=True)
class Appender(Object):
    """What `back_inserter` gives. Its value is the container's."""

    container: Row
    of: Kind
    name = "back_insert_iterator"


@registry.function("back_inserter")
def _appending(call: Call) -> Iterator[Overload]:
    if isinstance(call.kind, Indexed):
        kind = Appender(call.kind, call.kind.of)
        yield Overload((Borrowed(call.kind),), lambda _call, codes: rvalue(codes[0], kind))


Output = tuple[RowCursor | Appender, Any, Callback | None]
"""How to write, where to start, and what makes each value, unless that is a copy."""


def _target(call: Call) -> Operand:
    return call.args[4 if call.name == "merge" else 2]


def _target_kind(call: Call) -> Kind:
    return overloads.decayed(_target(call).kind)


def _output(call: Call, element: Kind, rest: Any) -> list[str]:
    target = _target(call)
    writer = target.kind if isinstance(target.kind, Appender) else cursor_of(target.kind)
    if not isinstance(writer, RowCursor | Appender):
        raise overloads.misfit(call)
    if call.name == "transform":
        make = functors.calling(call, rest[1], (element,), writer.of)
    else:
        make = functors.converter(call, element, writer.of)
    return [f"({call.ex.constant(writer)}, {call.ex.borrowed(target)}, {make})"]


def _write(at: Site, places: list[Address], output: Output) -> Steps:
    """Returns the position after the last."""
    writer, start, make = output
    kind = writer.of
    if isinstance(writer, Appender):
        for place in places:
            value = yield from (make(place) if make else lifetime.copy(at, kind, place))
            yield from rows.push(at, writer.container, False, start, value)
        return start
    end = writer.moved(start, len(places))
    targets = writer.between(start, end)
    if not make and rows.is_numbers(kind):
        step = int(kinds.slots_of(kind))
        rows.overwrite(at, targets, [memory.read(place, step) for place in places])
        return end
    for place, target in zip(places, targets, strict=True):
        source = lifetime.boxed(kind, (yield from make(place))) if make else place
        yield from lifetime.assign(at, kind, target, source)
        if make:
            yield from lifetime.destroy(at, kind, source)
    return end


@algorithm("copy", _target_kind, _output, (1,))
@algorithm("transform", _target_kind, _output, (2,))
def _copy(at: Site, _name: str, span: Span, output: Output) -> Steps:
    return (yield from _write(at, span.places(), output))


def _merging(call: Call, element: Kind, rest: Any) -> list[str]:
    ex, cursor = call.ex, cursor_of(rest[0].kind)
    if not (cursor and cursor == cursor_of(rest[1].kind) and cursor.of == element):
        raise overloads.misfit(call)
    ends = ", ".join(map(ex.borrowed, rest[:2]))
    less = functors.comparing(call, rest[3], element, element)
    return [
        f"({ex.constant(Span)}({ex.constant(cursor)}, {ends}), {less})",
        *_output(call, element, rest),
    ]


@algorithm("merge", _target_kind, _merging, (3, 4))
def _merge(at: Site, _name: str, span: Span, other: tuple[Span, Callback], output: Output) -> Steps:
    merged = yield from sorting.merged(span.places(), other[0].places(), other[1])
    return (yield from _write(at, merged, output))
