"""What `vector`, `deque` and the containers built on them do with their elements."""

from collections import abc
from dataclasses import dataclass
from typing import Any

from solvers.c import kinds, memory
from solvers.c.errors import RunError
from solvers.c.expressions import spelled
from solvers.c.kinds import Kind
from solvers.c.memory import Address
from solvers.cpp import lifetime
from solvers.cpp.containers import Sequence
from solvers.cpp.kinds import Class, Object, Reference, Steps, is_plain, needs_destroying
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload, runs
from solvers.i18n import translatable

_CONTAINER_COST = 15
"""An inner container counts as so many slots even while it is empty."""


@dataclass(frozen=True)
class Row(Object):
    """A container that is held as a `Sequence`."""

    of: Kind
    owns = True
    family = ""
    relocates = False
    """Whether its elements move when it outgrows its capacity."""

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"{self.family}<{self.of.name}>"

    def made(self, slots: list[Any]) -> Sequence:
        return Sequence(self.of, slots)

    def address(self, row: Sequence, index: int) -> Address:
        """As the program is given it, which may keep it."""
        return row.address(index)

    def default(self, _at: Site) -> Steps:
        yield from ()
        return self.made([])

    def copy(self, at: Site, value: Sequence) -> Steps:
        if is_plain(self.of):
            return self.made(value.items)
        return self.made((yield from copies(at, self.of, addresses(value))))

    def assign(self, at: Site, old: Sequence, value: Sequence) -> Steps:
        if len(old.items) == len(value.items) and is_plain(self.of):
            memory.store_all(at.line, old.items, 0, value.items[:])
        else:
            yield from self._become(at, old, addresses(value))
        return old

    def _become(self, at: Site, row: Sequence, models: list[Address]) -> Steps:
        """The elements that it has room for are assigned to, so that references to them last."""
        kept = min(row.size, len(models))
        if self.relocates and len(models) > row.capacity:
            slots = yield from copies(at, self.of, models)
            yield from remove(at, row, 0, row.size)
            row.relocate(at.line, len(models))
            row.splice(at.line, 0, 0, slots)
            return
        if is_plain(self.of):
            slots = yield from copies(at, self.of, models[:kept])
            memory.store_all(at.line, row.items, 0, slots)
        else:
            for index in range(kept):
                yield from lifetime.assign(at, self.of, row.address(index), models[index])
        yield from remove(at, row, kept, row.size - kept)
        row.splice(at.line, kept, 0, (yield from copies(at, self.of, models[kept:])))

    def destroy(self, at: Site, value: Sequence) -> Steps:
        yield from _destroy(at, value, 0, value.size)
        value.end(at.line)

    def equal(self, at: Site, a: Sequence, b: Sequence) -> Steps:
        return a.size == b.size and (yield from self._compare(at, "==", a, b, True))

    def less(self, at: Site, a: Sequence, b: Sequence) -> Steps:
        return (yield from self._compare(at, "<", a, b, a.size < b.size))

    def _compare(self, at: Site, sign: str, a: Sequence, b: Sequence, if_alike: bool) -> Steps:
        if is_numbers(self.of) and None not in a.items and None not in b.items:
            return a.items[:] == b.items[:] if sign == "==" else a.items[:] < b.items[:]
        pairs = [(self.of, a.address(n), b.address(n)) for n in range(min(a.size, b.size))]
        return (yield from lifetime.compare_in_turn(at, sign, pairs, if_alike))

    def insert(self, at: Site, row: Sequence, index: int, slots: list[Any]) -> Steps:
        """It grows as libstdc++'s does, so that references dangle when they would there."""
        size, count = row.size, len(slots) // row.step
        if self.relocates and size + count > row.capacity:
            yield from reserve(at, row, size + max(size, count))
        row.splice(at.line, index, 0, slots)


def is_numbers(kind: Kind) -> bool:
    """Whether its values compare as the lists of their slots do."""
    if isinstance(kind, kinds.Struct) and not isinstance(kind, Class):
        return all(is_numbers(kinds.element_of(part)) for part, _ in kind.members.values())
    return isinstance(kind, kinds.IntType | kinds.Real)


def is_copied_to_move(kind: Kind) -> bool:
    """A class with its own copy constructor, assignment or destructor is copied, never moved."""
    return isinstance(kind, Class) and bool(kind.specials.keys() & {"copy", "assign", "destroy"})


def addresses(row: Sequence) -> list[Address]:
    return [(row.items, slot) for slot in range(0, len(row.items), row.step)]


def copies(at: Site, kind: Kind, models: list[Address]) -> Steps:
    """The slots of a copy of each."""
    if is_plain(kind):
        step = int(kinds.slots_of(kind))
        return [held for block, slot in models for held in block[slot : slot + step]]
    slots = []
    for model in models:
        slots += lifetime.slots(kind, (yield from lifetime.copy(at, kind, model)))
    return slots


def checked_count(kind: Kind, count: int) -> int:
    if count < 0:
        raise RunError(translatable("A container cannot have {count} elements."), count=count)
    each = int(kinds.slots_of(kind)) * (_CONTAINER_COST if needs_destroying(kind) else 1)
    if count * each > memory.MAX_SLOTS:
        raise MemoryError
    return count


def _weight(slots: list[Any]) -> int:
    """Those slots, and those of every container in them."""
    return len(slots) + sum(_weight(each.items) for each in slots if isinstance(each, Sequence))


def repeated(at: Site, kind: Kind, count: int, model: Address | None = None) -> Steps:
    """The slots of so many copies, or with no model of so many default values."""
    is_alike, slots = is_plain(kind), []
    one = lifetime.slots(kind, lifetime.load(kind, model)) if model else [None]
    if count * _weight(one) > memory.MAX_SLOTS:
        raise MemoryError
    for _ in range(checked_count(kind, count)):
        made = yield from (lifetime.copy(at, kind, model) if model else lifetime.default(at, kind))
        slots += lifetime.slots(kind, made)
        if is_alike:
            return slots * count
    return slots


def reserve(at: Site, row: Sequence, capacity: int) -> Steps:
    if capacity <= row.capacity:
        return
    if is_copied_to_move(row.element):
        slots = yield from copies(at, row.element, addresses(row))
        yield from _destroy(at, row, 0, row.size)
        memory.store_all(at.line, row.items, 0, slots)
    row.relocate(at.line, capacity)


def remove(at: Site, row: Sequence, index: int, count: int) -> Steps:
    if count:
        yield from _destroy(at, row, index, count)
        row.splice(at.line, index, count, [])


def _destroy(at: Site, row: Sequence, index: int, count: int) -> Steps:
    for each in range(index, index + count) if needs_destroying(row.element) else ():
        yield from lifetime.destroy(at, row.element, row.address(each))


def name_of(call: Call) -> str:
    """The container as the program spells it, for messages."""
    node = call.args[0].node
    return spelled(node) if node else call.kind.name


def empty_error(name: str, member: str) -> RunError:
    text = translatable(
        "{name} is empty, so {member}() has no element to work on. Check empty() first."
    )
    return RunError(text, name=name, member=member)


def outside(index: int, size: int, name: str) -> int:
    if not size:
        text = translatable("{name} is empty, so it has no element {index}.")
        raise RunError(text, name=name, index=index)
    text = translatable("The index {index} is outside {name}, which goes from 0 to {last}.")
    raise RunError(text, index=index, name=name, last=size - 1)


def element_kind(call: Call) -> Reference:
    return Reference(call.kind.of, is_const=call.args[0].is_const)


def end_element(_at: Site, kind: Row, name: str, member: str, index: int, row: Sequence) -> Address:
    """`index` is 0 for the first, or -1 for the last."""
    if not row.items:
        raise empty_error(name, member)
    return kind.address(row, index % row.size)


def pop_plain(at: Site, name: str, member: str, index: int, row: Sequence) -> None:
    """For elements that need no destroying. Backtracking pushes and pops in every call."""
    if not row.items:
        raise empty_error(name, member)
    row.splice(at.line, index % row.size, 1, [])


def push_plain(at: Site, kind: Row, is_front: bool, row: Sequence, value: Any) -> None:
    size = row.size
    if size == row.capacity and kind.relocates:
        row.relocate(at.line, 2 * size or 1)
    row.splice(at.line, 0 if is_front else size, 0, lifetime.slots(kind.of, value))


def popping(call: Call, index: int) -> Overload:
    work = pop if needs_destroying(call.kind.of) else pop_plain
    return runs(work, kinds.VOID, Borrowed(call.kind), given=(name_of(call), call.name, index))


def pop(at: Site, name: str, member: str, index: int, row: Sequence) -> Steps:
    if not row.items:
        raise empty_error(name, member)
    yield from remove(at, row, index % row.size, 1)


def push(at: Site, kind: Row, is_front: bool, row: Sequence, value: Any) -> Steps:
    index = 0 if is_front else row.size
    yield from kind.insert(at, row, index, lifetime.slots(kind.of, value))
    return kind.address(row, index)


def new_element(call: Call, args: abc.Sequence[Operand]) -> str:
    """Code for the value that a `push`, an `insert` or an `emplace` is to put in."""
    ex, kind = call.ex, call.kind.of
    if call.name.startswith("emplace") and not (len(args) == 1 and args[0].kind == kind):
        return ex.owned(ex.construct(kind, args, call.line), kind, call.line)
    given = ex.as_kind(args[0], kind, call.line)
    return ex.owned(ex.placed(given) if is_copied_to_move(kind) else given, kind, call.line)


def adding(call: Call, build: Any, *before: Any) -> list[Overload]:
    """For a method whose last arguments are one element, or for `emplace` what makes one."""
    params = [Borrowed(call.kind), *before]
    if call.name.startswith("emplace"):
        return [Overload(params, build, is_variadic=True)]
    return [Overload([*params, None], build)]


def measure(call: Call) -> list[Overload]:
    """`size` and `empty`."""

    def build(call: Call, codes: list[str]) -> Operand:
        if call.name == "empty":
            return rvalue(f"(0 if {codes[0]}.items else 1)", kinds.BOOL)
        return rvalue(f"{codes[0]}.size", kinds.ULONG)

    return [Overload((Borrowed(call.kind),), build)]


def overwrite(at: Site, places: list[Address], values: list[list[Any]]) -> None:
    """Puts the slots of each value in its place, as one step. The places are side by side."""
    if places:
        ordered = values if places[0][1] <= places[-1][1] else values[::-1]
        first = min(places[0][1], places[-1][1])
        memory.store_all(at.line, places[0][0], first, [slot for each in ordered for slot in each])


def fill(at: Site, kind: Kind, places: list[Address], model: Address) -> Steps:
    if is_plain(kind):
        overwrite(at, places, [lifetime.slots(kind, lifetime.load(kind, model))] * len(places))
        return
    for place in places:
        yield from lifetime.assign(at, kind, place, model)
