"""The algorithms of <algorithm> and <numeric> that take a range."""

from collections.abc import Callable, Iterator
from typing import Any

from solvers.c import kinds
from solvers.c.errors import UnsetError
from solvers.c.kinds import BOOL, LONG, VOID, Kind
from solvers.c.memory import Address
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.kinds import Reference, Steps
from solvers.cpp.library import functors, rows, sorting
from solvers.cpp.library.functors import Callback, Ordering
from solvers.cpp.library.iterators import Cursor, RowCursor, Span, cursor_of
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload

Rest = list[Operand | None]
"""The arguments after the range, with None for each that was left out."""
Prepare = Callable[[Call, Kind, Rest], list[str]]
"""From the type of the elements and the rest, the code of what `work` takes after the span."""


def algorithm(
    names: str,
    result: Kind | Callable[[Call], Kind] | None,
    prepare: Prepare,
    counts: tuple[int, ...],
    *,
    writes: bool = False,
) -> Callable[[Any], Any]:
    """Offers `work(at, name, span, …)`. `counts` are how many arguments may follow the range. With
    no `result`, it gives a position in the range."""

    def enter(work: Any) -> Any:
        @registry.function(names)
        def offer(call: Call) -> Iterator[Overload]:
            if len(call.args) - 2 not in counts or not (cursor := cursor_of(call.kind)):
                return
            if writes and not isinstance(cursor, RowCursor):
                return

            def build(call: Call, codes: list[str]) -> Operand:
                ex, rest = call.ex, [*call.args[2:], *[None] * (max(counts) + 2 - len(call.args))]
                span = f"{ex.constant(Span)}({ex.constant(cursor)}, {codes[0]}, {codes[1]})"
                given = prepare(call, cursor.of, rest)
                code = ex.run(work, call.line, repr(call.name), span, *given)
                return rvalue(code, result(call) if callable(result) else result or cursor.kind)

            if cursor == cursor_of(call.args[1].kind):
                yield Overload([*[Borrowed(cursor.kind)] * 2, *[None] * len(call.args[2:])], build)

        return work

    return enter


def _nothing(_call: Call, _element: Kind, _rest: Rest) -> list[str]:
    return []


def _order(call: Call, element: Kind, rest: Rest) -> list[str]:
    return [functors.comparing(call, rest[0], element, element)]


def _test(call: Call, element: Kind, rest: Any) -> list[str]:
    """Whether an element passes the function, or is equal to the value."""
    if call.name.endswith(("_if", "_of")):
        return [functors.calling(call, rest[0], (element,), BOOL)]
    return [
        functors.callback(call, rest, (element,), lambda x: functors.truth(call, "==", x[::-1]))
    ]


def _rearrange(at: Site, span: Span, ordered: list[Address]) -> None:
    step = int(kinds.slots_of(span.cursor.of))
    rows.overwrite(at, span.places(), [block[slot : slot + step] for block, slot in ordered])


def _sort_order(call: Call, element: Kind, rest: Rest) -> list[str]:
    """Equal numbers cannot be told apart, so their sort needs only its direction."""
    order = rest[0].kind if rest[0] else Ordering("less", None)
    if rows.is_numbers(element) and isinstance(order, Ordering) and order.of in (element, None):
        return ["None", str(order.sign == ">")]
    return _order(call, element, rest)


@algorithm("sort stable_sort", VOID, _sort_order, (0, 1), writes=True)
def _sort(at: Site, name: str, span: Span, less: Callback | None, falls: bool = False) -> Steps:
    places, step = span.places(), int(kinds.slots_of(span.cursor.of))
    if less:
        yield from (sorting.introsort if name == "sort" else sorting.merge_sort)(places, less)
        _rearrange(at, span, places)
        return
    values = [block[slot : slot + step] for block, slot in places]
    for (block, slot), value in zip(places, values, strict=True):
        if None in value and len(places) > 1:
            raise UnsetError(f"{block.name}[{slot // step}]")
    rows.overwrite(at, places, sorted(values, reverse=falls))


@algorithm("reverse", VOID, _nothing, (0,), writes=True)
def _reverse(at: Site, _name: str, span: Span) -> None:
    _rearrange(at, span, span.places()[::-1])


def _last_position(call: Call, _element: Kind, rest: Any) -> list[str]:
    return [call.ex.borrowed(call.ex.as_kind(rest[0], overloads.decayed(call.kind), call.line))]


@algorithm("rotate", None, _last_position, (1,), writes=True)
def _rotate(at: Site, _name: str, head: Span, last: Any) -> Any:
    tail = Span(head.cursor, head.last, last).places()
    _rearrange(at, head._replace(last=last), tail + head.places())
    return head.position(len(tail))


@algorithm("next_permutation prev_permutation", BOOL, _order, (0, 1), writes=True)
def _permute(at: Site, name: str, span: Span, order: Callback) -> Steps:
    less: Callback = order if name == "next_permutation" else lambda a, b: order(b, a)
    row = span.places()
    tail = len(row) - 1
    while tail > 0 and not (yield from less(row[tail - 1], row[tail])):
        tail -= 1
    if tail > 0:
        other = len(row) - 1
        while other > tail and not (yield from less(row[tail - 1], row[other])):
            other -= 1
        row[tail - 1], row[other] = row[other], row[tail - 1]
    row[tail:] = row[tail:][::-1]
    _rearrange(at, span, row)
    return int(tail > 0)


@algorithm("is_sorted", BOOL, _order, (0, 1))
def _is_sorted(_at: Site, _name: str, span: Span, less: Callback) -> Steps:
    places = span.places()
    for index in range(1, len(places)):
        if (yield from less(places[index], places[index - 1])):
            return 0
    return 1


@algorithm("min_element max_element", None, _order, (0, 1))
def _extreme(_at: Site, name: str, span: Span, less: Callback) -> Steps:
    places, best = span.places(), 0
    for index in range(1, len(places)):
        pair = places[index], places[best]
        if (yield from less(*(pair if name == "min_element" else pair[::-1]))):
            best = index
    return span.position(best)


def _bounds(call: Call, element: Kind, rest: Any) -> list[str]:
    """The value, and whether an element is below it and whether it is below an element."""
    ex, (value, order) = call.ex, rest
    kind = overloads.decayed(value.kind)
    if call.name == "binary_search" and order and order.value:
        # Its code may be used only once.
        held = ex.context.scopes.fresh()
        first = functors.held(call, f"({held} := {ex.address(order)})", order.kind)
        orders = [first, functors.held(call, held, order.kind)]
    else:
        orders = [order, order]
    below = call.name != "upper_bound" and functors.comparing(call, orders[0], element, kind)
    above = call.name != "lower_bound" and functors.comparing(call, orders[1], kind, element)
    return [ex.address(ex.as_kind(value, kind, call.line)), f"({below}, {above})"]


@algorithm("lower_bound upper_bound", None, _bounds, (1, 2))
def _bound(_at: Site, _name: str, span: Span, value: Address, sides: Any) -> Steps:
    (below, above), (cursor, first, last) = sides, span
    count = len(cursor.slots(first, last)[1] if isinstance(cursor, RowCursor) else span.places())
    while count:
        half = count // 2
        middle = cursor.moved(first, half)
        place = cursor.address(middle)
        if (yield from below(place, value)) if below else not (yield from above(value, place)):
            first, count = cursor.moved(middle, 1), count - half - 1
        else:
            count = half
    return first


@algorithm("binary_search", BOOL, _bounds, (1, 2))
def _search(at: Site, name: str, span: Span, value: Address, sides: Any) -> Steps:
    below, above = sides
    found = yield from _bound(at, name, span, value, (below, None))
    return int(found != span.last and not (yield from above(value, span.cursor.address(found))))


def _first_that(places: list[Address], test: Callback, is_wanted: bool = True) -> Steps:
    for index, place in enumerate(places):
        if bool((yield from test(place))) == is_wanted:
            return index
    return len(places)


@algorithm("find find_if", None, _test, (1,))
def _find(_at: Site, _name: str, span: Span, test: Callback) -> Steps:
    return span.position((yield from _first_that(span.places(), test)))


@algorithm("all_of any_of none_of", BOOL, _test, (1,))
def _quantify(_at: Site, name: str, span: Span, test: Callback) -> Steps:
    places = span.places()
    is_found = (yield from _first_that(places, test, name != "all_of")) < len(places)
    return int(is_found == (name == "any_of"))


@algorithm("count count_if", LONG, _test, (1,))
def _count(_at: Site, _name: str, span: Span, test: Callback) -> Steps:
    count = 0
    for place in span.places():
        count += bool((yield from test(place)))
    return count


def _action(call: Call, element: Kind, rest: Any) -> list[str]:
    return [functors.calling(call, rest[0], (element,), None)]


@algorithm("for_each", VOID, _action, (1,))
def _for_each(_at: Site, _name: str, span: Span, action: Callback) -> Steps:
    for place in span.places():
        yield from action(place)


def _likeness(call: Call, element: Kind, rest: Rest) -> list[str]:
    return [functors.comparing(call, rest[0], element, element, "==")]


@algorithm("remove remove_if", None, _test, (1,), writes=True)
@algorithm("unique", None, _likeness, (0, 1), writes=True)
def _compact(at: Site, name: str, span: Span, is_dropped: Callback) -> Steps:
    places, kept = span.places(), 0
    for index, place in enumerate(places):
        if name != "unique":
            drops = yield from is_dropped(place)
        else:
            drops = kept and (yield from is_dropped(places[kept - 1], place))
        if not drops:
            if kept != index:
                yield from lifetime.assign(at, span.cursor.of, places[kept], place)
            kept += 1
    return span.position(kept)


def _model(call: Call, element: Kind, rest: Any) -> list[str]:
    given = call.ex.as_kind(rest[0], element, call.line)
    if given.place and given.place.slot is None:
        given = rvalue(call.ex.read(given).code, element)
    return [call.ex.address(given)]


def _replacement(call: Call, element: Kind, rest: Rest) -> list[str]:
    return [*_test(call, element, rest[:1]), *_model(call, element, rest[1:])]


@algorithm("replace", VOID, _replacement, (2,), writes=True)
def _replace(at: Site, _name: str, span: Span, is_old: Callback, new: Address) -> Steps:
    for place in span.places():
        if (yield from is_old(place)):
            yield from lifetime.assign(at, span.cursor.of, place, new)


@algorithm("fill", VOID, _model, (1,), writes=True)
def _fill(at: Site, _name: str, span: Span, model: Address) -> Steps:
    yield from rows.fill(at, span.cursor.of, span.places(), model)


@registry.function("fill_n")
def _filling_some(call: Call) -> Iterator[Overload]:
    if isinstance(cursor := call.args and cursor_of(call.kind), RowCursor):
        params = Borrowed(cursor.kind), LONG, Reference(cursor.of, is_const=True)
        yield registry.runs(_fill_some, cursor.kind, *params, given=(cursor,))


def _fill_some(at: Site, cursor: Cursor, first: Any, count: int, model: Address) -> Steps:
    last = cursor.moved(first, max(count, 0))
    yield from rows.fill(at, cursor.of, cursor.between(first, last), model)
    return last


def _counter(call: Call, element: Kind, rest: Any) -> list[str]:
    ex, line = call.ex, call.line

    def build(given: list[Operand]) -> Operand:
        return ex.as_kind(ex.operate("+", given, line), element, line)

    return [
        functors.callback(call, [rvalue(ex.read(rest[0]).code, rest[0].kind)], (kinds.INT,), build)
    ]


@algorithm("iota", VOID, _counter, (1,), writes=True)
def _iota(at: Site, _name: str, span: Span, value_at: Callback) -> Steps:
    places, values = span.places(), []
    for index in range(len(places)):
        value = yield from value_at(lifetime.boxed(kinds.INT, index))
        values.append(lifetime.slots(span.cursor.of, value))
    rows.overwrite(at, places, values)


def _third_kind(call: Call) -> Kind:
    return overloads.decayed(call.args[2].kind)


def _folding(call: Call, element: Kind, rest: Any) -> list[str]:
    ex, line, kind = call.ex, call.line, _third_kind(call)
    if rest[1]:
        step = functors.calling(call, rest[1], (kind, element), kind)
    else:
        step = functors.callback(
            call, (), (kind, element), lambda x: ex.as_kind(ex.operate("+", x, line), kind, line)
        )
    return [ex.constant(kind), ex.owned(rest[0], kind, line), step]


@algorithm("accumulate", _third_kind, _folding, (1, 2))
def _accumulate(at: Site, _name: str, span: Span, kind: Kind, total: Any, step: Callback) -> Steps:
    for place in span.places():
        before = lifetime.boxed(kind, total)
        total = yield from step(before, place)
        yield from lifetime.destroy(at, kind, before)
    return total


def _sameness(call: Call, element: Kind, rest: Any) -> list[str]:
    if not (cursor := cursor_of(rest[0].kind)):
        raise overloads.misfit(call)
    second = f"({call.ex.constant(cursor)}, {call.ex.borrowed(rest[0])})"
    return [second, functors.comparing(call, None, element, cursor.of, "==")]


@algorithm("equal", BOOL, _sameness, (1,))
def _equal(_at: Site, _name: str, span: Span, second: tuple[Cursor, Any], same: Callback) -> Steps:
    other, start = second
    for index, place in enumerate(span.places()):
        if not (yield from same(place, other.address(other.moved(start, index)))):
            return 0
    return 1
