"""`stack`, `queue` and `priority_queue`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from solvers.c.errors import unsupported
from solvers.c.kinds import BOOL, VOID, Kind
from solvers.c.memory import Address
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.containers import Sequence, store_together
from solvers.cpp.kinds import Object, Reference, Steps
from solvers.cpp.library import functors, rows, sorting, vector
from solvers.cpp.library.comparing import offer_comparisons
from solvers.cpp.library.deque import Deque, Lending
from solvers.cpp.library.functors import Callback, Ordering
from solvers.cpp.library.iterators import cursor_of
from solvers.cpp.library.rows import Row
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload, runs


@dataclass(frozen=True)
class Stack(Row):
    family = "stack"


@dataclass(frozen=True)
class Queue(Lending, Row):
    family = "queue"


class Heap(Sequence):
    order: Address
    """Of its comparator."""


@dataclass(frozen=True)
class PriorityQueue(Row):
    order: Kind
    family = "priority_queue"
    relocates = True

    def made(self, slots: list[Any]) -> Sequence:
        return Heap(self.of, slots)

    def default(self, at: Site) -> Steps:
        made = yield from super().default(at)
        made.order = lifetime.boxed(self.order, (yield from lifetime.default(at, self.order)))
        return made

    def copy(self, at: Site, value: Any) -> Steps:
        made = yield from super().copy(at, value)
        made.order = value.order
        return made

    def assign(self, at: Site, old: Any, value: Any) -> Steps:
        old.order = value.order
        return (yield from super().assign(at, old, value))


def _element_in(arguments: list[Any], most: int, family: str, line: int) -> Kind:
    element = vector.element_in(arguments, most, family, line)
    is_known = not arguments[1:] or arguments[1] in (vector.Vector(element), Deque(element))
    if not is_known or any(isinstance(each, int) for each in arguments):
        raise unsupported(line, f"{family}<{element.name}, …>")
    return element


@registry.template("stack")
def _stack(arguments: list[Any], line: int) -> Kind:
    return Stack(_element_in(arguments, 2, "stack", line))


@registry.template("queue")
def _queue(arguments: list[Any], line: int) -> Kind:
    return Queue(_element_in(arguments, 2, "queue", line))


@registry.template("priority_queue")
def _priority_queue(arguments: list[Any], line: int) -> Kind:
    element = _element_in(arguments, 3, "priority_queue", line)
    order = overloads.decayed(arguments[2]) if arguments[2:] else Ordering("less", element)
    return PriorityQueue(element, order)


@registry.constructor(Stack)
@registry.constructor(Queue)
def _from_deque(call: Call) -> Iterator[Overload]:
    source = Deque(call.kind.of)
    yield runs(_copied, call.kind, Borrowed(source), given=(call.kind,), is_explicit=True)


def _copied(at: Site, kind: Row, source: Sequence) -> Steps:
    return kind.made((yield from rows.copies(at, kind.of, rows.addresses(source))))


@registry.method(Stack, "top")
@registry.method(Queue, "front back")
@registry.method(PriorityQueue, "top")
def _ends(call: Call) -> Iterator[Overload]:
    kind, is_last = call.kind, call.name == "back" or isinstance(call.kind, Stack)
    result = Reference(kind.of, call.args[0].is_const or isinstance(kind, PriorityQueue))
    given = kind, rows.name_of(call), call.name, -is_last
    yield runs(rows.end_element, result, Borrowed(kind), given=given)


@registry.method(Stack, "pop")
@registry.method(Queue, "pop")
def _popping(call: Call) -> Iterator[Overload]:
    yield rows.popping(call, -isinstance(call.kind, Stack))


for _owner in (Stack, Queue):
    registry.method(_owner, "push emplace")(vector.pushing)
    offer_comparisons(_owner)


def _ordering(call: Call) -> str:
    """A `Callback` that takes the comparator and two elements."""
    ex, kind, line = call.ex, call.kind, call.line
    return functors.callback(
        call,
        (),
        (kind.order, kind.of, kind.of),
        lambda given: ex.as_kind(ex.invoke(given[0], given[1:], line), BOOL, line),
    )


@registry.constructor(PriorityQueue)
def _heap_constructors(call: Call) -> Iterator[Overload]:
    kind, args = call.kind, call.args
    source = vector.Vector(kind.of)
    is_range = len(args) > 1 and cursor_of(args[0].kind) and cursor_of(args[1].kind)
    order, elements = (args[2:], args[:2]) if is_range else (args[:1], args[1:])

    def build(call: Call, _codes: list[str]) -> Operand:
        ex, line = call.ex, call.line
        given = ex.as_kind(order[0], kind.order, line) if order else None
        comparator = ex.owned(given or ex.construct(kind.order, (), line), kind.order, line)
        slots = f"{ex.owned(ex.construct(source, elements, line), source, line)}.items"
        code = ex.run(_heap, line, ex.constant(kind), _ordering(call), comparator, slots)
        return rvalue(code, kind)

    fits = not order or overloads.rank(call, order[0], kind.order, False) is not None
    is_converted = isinstance(kind.order, Object) and not isinstance(kind.order, Ordering)
    if args and not (order[1:] or elements[2 if is_range else 1 :]) and (fits or is_converted):
        yield Overload([None] * len(args), build, is_explicit=not is_range)


def _heap(at: Site, kind: PriorityQueue, less: Callback, order: Any, slots: list[Any]) -> Steps:
    heap = Heap(kind.of, slots)
    heap.order = lifetime.boxed(kind.order, order)
    places = rows.addresses(heap)
    yield from sorting.make_heap(places, lambda a, b: less(heap.order, a, b))
    _settle(at, heap, dict(enumerate(places)))
    return heap


class _Places(dict[int, Address]):
    """Where the element for each index is now. It holds only those that are to move."""

    def __init__(self, heap: Heap) -> None:
        self._heap = heap

    def __missing__(self, index: int) -> Address:
        return self._heap.address(index)


def _settle(at: Site, heap: Heap, places: dict[int, Address]) -> None:
    step = heap.step
    moves = [(n * step, heap.items[s : s + step]) for n, (_, s) in places.items() if s != n * step]
    store_together(at.line, heap.items, moves)


@registry.method(PriorityQueue, "push emplace")
def _heap_pushing(call: Call) -> list[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        ex, value = call.ex, rows.new_element(call, call.args[1:])
        given = ex.constant(call.kind), _ordering(call), codes[0], value
        return rvalue(ex.run(_push, call.line, *given), VOID)

    return rows.adding(call, build)


def _push(at: Site, kind: Row, less: Callback, heap: Heap, value: Any) -> Steps:
    item, places = (yield from rows.push(at, kind, False, heap, value)), _Places(heap)
    yield from sorting.sift_up(places, heap.size - 1, 0, item, lambda a, b: less(heap.order, a, b))
    _settle(at, heap, places)


@registry.method(PriorityQueue, "pop")
def _heap_popping(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        given = repr(rows.name_of(call)), _ordering(call), codes[0]
        return rvalue(call.ex.run(_pop, call.line, *given), VOID)

    yield Overload((Borrowed(call.kind),), build)


def _pop(at: Site, name: str, less: Callback, heap: Heap) -> Steps:
    if not heap.items:
        raise rows.empty_error(name, "pop")
    if last := heap.size - 1:
        places, item = _Places(heap), heap.address(last)
        yield from sorting.sift_down(places, 0, last, item, lambda a, b: less(heap.order, a, b))
        _settle(at, heap, {**places, last: heap.address(0)})
    yield from rows.remove(at, heap, last, 1)
