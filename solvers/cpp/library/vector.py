"""`vector`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from solvers.c import kinds, memory
from solvers.c.errors import RunError, unsupported
from solvers.c.expressions import Place, spelled
from solvers.c.kinds import Kind
from solvers.c.memory import Address
from solvers.cpp import lifetime, registry
from solvers.cpp.containers import Sequence
from solvers.cpp.kinds import Object, Reference, Steps, is_plain, needs_destroying
from solvers.cpp.library.iterators import offer_iterators
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, lvalue, rvalue
from solvers.cpp.registry import SIZE, Borrowed, Call, Listed, Overload, runs
from solvers.i18n import translatable


@dataclass(frozen=True)
class Vector(Object):
    of: Kind
    owns = True

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"vector<{self.of.name}>"

    def default(self, _at: Site) -> Steps:
        yield from ()
        return Sequence(self.of, [])

    def copy(self, at: Site, value: Sequence) -> Steps:
        return Sequence(self.of, (yield from self._copies(at, value)))

    def assign(self, at: Site, old: Sequence, value: Sequence) -> Steps:
        slots = yield from self._copies(at, value)
        yield from self._destroy_elements(at, old)
        if len(slots) > old.capacity * old.step:
            old.relocate(at.line, len(slots) // old.step)
        old.splice(at.line, 0, old.size, slots)
        return old

    def destroy(self, at: Site, value: Sequence) -> Steps:
        yield from self._destroy_elements(at, value)
        value.end(at.line)

    def equal(self, at: Site, a: Sequence, b: Sequence) -> Steps:
        return a.size == b.size and (yield from self._compare(at, "==", a, b, True))

    def less(self, at: Site, a: Sequence, b: Sequence) -> Steps:
        return (yield from self._compare(at, "<", a, b, a.size < b.size))

    def _compare(self, at: Site, sign: str, a: Sequence, b: Sequence, if_alike: bool) -> Steps:
        pairs = [(self.of, a.address(n), b.address(n)) for n in range(min(a.size, b.size))]
        return (yield from lifetime.compare_in_turn(at, sign, pairs, if_alike))

    def _copies(self, at: Site, value: Sequence) -> Steps:
        if is_plain(self.of):
            return value.items[:]
        slots = []
        for index in range(value.size):
            made = yield from lifetime.copy(at, self.of, value.address(index))
            slots += lifetime.slots(self.of, made)
        return slots

    def _destroy_elements(self, at: Site, value: Sequence) -> Steps:
        for index in range(value.size if needs_destroying(self.of) else 0):
            yield from lifetime.destroy(at, self.of, value.address(index))


@registry.template("vector")
def _type(arguments: list[Any], line: int) -> Kind:
    if len(arguments) != 1 or isinstance(arguments[0], int):
        raise unsupported(line, "vector<…>")
    return Vector(arguments[0])


@registry.constructor(Vector)
def _constructors(call: Call) -> Iterator[Overload]:
    kind, item = call.kind, Reference(call.kind.of, is_const=True)
    yield runs(_listed, kind, Listed(kind.of), given=(kind.of,))
    yield runs(_filled, kind, SIZE, item, given=(kind.of,), optional=1, is_explicit=True)


def _listed(_at: Site, element: Kind, values: list[Any]) -> Sequence:
    return Sequence(element, [slot for each in values for slot in lifetime.slots(element, each)])


def _filled(at: Site, element: Kind, count: int, model: Address | None = None) -> Steps:
    if count > memory.MAX_SLOTS:
        raise MemoryError
    slots = []
    for _ in range(count):
        made = yield from (
            lifetime.copy(at, element, model) if model else lifetime.default(at, element)
        )
        slots += lifetime.slots(element, made)
    return Sequence(element, slots)


@registry.operator("[]", Vector)
def _index(call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        ex, (whole, index) = call.ex, codes
        items, held = ex.context.scopes.fresh(), ex.context.scopes.fresh()
        step, name = kinds.slots_of(call.kind.of), spelled(call.args[0].node or call.node)
        block = f"({items} := {whole}.items)"
        if "yield" in index or "_at[" in index:
            # Working the index out may move the elements.
            block, index = f"({items} := ({whole}, ({held} := {index}))[0].items)", held
        outside = f"{ex.constant(_outside)}(_n // {step}, len({items}) // {step}, {name!r})"
        slot = f"(_n if 0 <= (_n := {kinds.times(index, step)}) < len({items}) else {outside})"
        return lvalue(Place(block, slot, call.kind.of), call.args[0].is_const)

    yield Overload((Borrowed(call.kind), kinds.LONG), build)


def _outside(index: int, size: int, name: str) -> int:
    text = translatable("The index {index} is outside {name}, which goes from 0 to {last}.")
    raise RunError(text, index=index, name=name, last=size - 1)


@registry.method(Vector, "size")
def _size(call: Call) -> Iterator[Overload]:
    yield Overload((Borrowed(call.kind),), lambda _, codes: rvalue(f"{codes[0]}.size", SIZE))


@registry.method(Vector, "push_back")
def _push_back(call: Call) -> Iterator[Overload]:
    yield runs(_push, kinds.VOID, Borrowed(call.kind), call.kind.of)


def _push(at: Site, vector: Sequence, value: Any) -> None:
    if vector.size == vector.capacity:
        vector.relocate(at.line, max(1, 2 * vector.capacity))
    vector.splice(at.line, vector.size, 0, lifetime.slots(vector.element, value))


offer_iterators(Vector)
