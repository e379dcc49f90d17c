"""How a value of any type is made, copied, assigned, compared and destroyed, at run time.

A value is what one slot holds, or for a struct or an array the list of its slots. Whoever is
given a new value owns it, and either stores it or destroys it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from solvers.c import kinds, memory
from solvers.c.errors import RunError
from solvers.c.kinds import Array, Kind, Struct
from solvers.c.memory import Address, Block
from solvers.cpp.kinds import Class, Object, Steps, is_plain, needs_constructing, needs_destroying
from solvers.i18n import translatable


class Site(NamedTuple):
    """Where the library was called."""

    names: dict[str, Any]
    """The run's globals, such as `_process` and `_objects`."""
    line: int


def is_spread(kind: Kind) -> bool:
    """Whether its value is a list of slots."""
    return isinstance(kind, Struct | Array)


def slots(kind: Kind, value: Any) -> list[Any]:
    return list(value) if is_spread(kind) else [value]


def load(kind: Kind, address: Address) -> Any:
    """The value there, which is not a copy."""
    block, slot = address
    count = int(kinds.slots_of(kind))
    memory.checked_slot(address, 0, count)
    return block[slot : slot + count] if is_spread(kind) else block[slot]


def boxed(kind: Kind, value: Any, name: str = "") -> Address:
    """Gives a value an address."""
    block = Block(slots(kind, value))
    block.name, block.element = name, kinds.element_of(kind)
    return block, 0


def room_for(kind: Kind) -> Address:
    """Where a constructor makes an object that has no name."""
    return boxed(kind, blank(kind, False), f"{kind.name}(…)")


def moved_out(kind: Kind, room: Address) -> Any:
    """The value will live elsewhere, so a `this` that its constructor has kept must not be used."""
    value = load(kind, room)
    memory.expire(room[0])
    return value


def parts(kind: Kind, first: int = 0) -> Iterator[tuple[Kind, int]]:
    if isinstance(kind, Array):
        step = int(kinds.slots_of(kind.of))
        yield from ((kind.of, first + n * step) for n in range(int(kind.length or 0)))
    elif isinstance(kind, Struct):
        yield from ((member, first + slot) for member, slot in kind.members.values())


def _special(at: Site, kind: Kind, name: str) -> Any:
    return isinstance(kind, Class) and name in kind.specials and at.names[kind.specials[name]]


def blank(kind: Kind, is_zeroed: bool) -> list[Any]:
    leaves = [memory.zero_of(leaf) if is_zeroed else None for leaf in kinds.leaves_of(kind)]
    return leaves * int(kinds.count_of(kind))


def default(at: Site, kind: Kind, is_zeroed: bool = True) -> Steps:
    """A new value, as `T()` is. Unless `is_zeroed`, its numbers are not set, as after `T x;`."""
    if isinstance(kind, Object):
        return (yield from kind.default(at))
    address = boxed(kind, blank(kind, is_zeroed) if is_spread(kind) else blank(kind, is_zeroed)[0])
    yield from construct(at, kind, address)
    return moved_out(kind, address)


def construct(at: Site, kind: Kind, address: Address) -> Steps:
    """Runs the default constructors of what is at that address."""
    if special := _special(at, kind, "default"):
        yield from special(at.line, address)
    elif isinstance(kind, Object):
        memory.store(at.line, *address, (yield from kind.default(at)))
    elif needs_constructing(kind):
        if getattr(kind, "starts_as_zero", False):
            memory.store_all(at.line, *address, blank(kind, True))
        for part, slot in parts(kind, address[1]):
            yield from construct(at, part, (address[0], slot))


def copy(at: Site, kind: Kind, address: Address) -> Steps:
    """A new value, like that at the address."""
    value = load(kind, address)
    if isinstance(kind, Object):
        return (yield from kind.copy(at, value))
    if is_plain(kind):
        return value
    if special := _special(at, kind, "copy"):
        yield from special(at.line, made := room_for(kind), address)
        return moved_out(kind, made)
    copied = []
    for part, slot in parts(kind, address[1]):
        copied += slots(part, (yield from copy(at, part, (address[0], slot))))
    return copied


def assign(at: Site, kind: Kind, target: Address, source: Address) -> Steps:
    old, value = load(kind, target), load(kind, source)
    if special := _special(at, kind, "assign"):
        yield from special(at.line, target, source)
    elif isinstance(kind, Object):
        if old is not value and (new := (yield from kind.assign(at, old, value))) is not old:
            memory.store(at.line, *target, new)
    elif is_plain(kind):
        memory.store_all(at.line, *target, slots(kind, value))
    else:
        for part, slot in parts(kind):
            yield from assign(at, part, memory.moved(target, slot), memory.moved(source, slot))
    return target


def destroy(at: Site, kind: Kind, address: Address) -> Steps:
    """The student's destructor runs first, and then those of the members."""
    if isinstance(kind, Object):
        if (value := load(kind, address)) is not None:
            yield from kind.destroy(at, value)
    elif needs_destroying(kind):
        if special := _special(at, kind, "destroy"):
            yield from special(at.line, address)
        for part, slot in reversed(list(parts(kind, address[1]))):
            yield from destroy(at, part, (address[0], slot))


def compare(at: Site, sign: str, kind: Kind, a: Address, b: Address) -> Steps:
    """`sign` is "==" or "<". A struct of the library compares member by member."""
    if special := _special(at, kind, sign):
        return bool((yield from special(at.line, a, b)))
    if isinstance(kind, Class):
        text = translatable("{sign} cannot be used with {kind}.")
        raise RunError(text, sign=sign, kind=kind.name)
    if is_spread(kind):
        pairs = [(part, memory.moved(a, slot), memory.moved(b, slot)) for part, slot in parts(kind)]
        return (yield from compare_in_turn(at, sign, pairs, sign == "=="))
    x, y = (memory.unset(each[0].name) if (v := load(kind, each)) is None else v for each in (a, b))
    if isinstance(kind, Object):
        return (yield from (kind.equal if sign == "==" else kind.less)(at, x, y))
    if isinstance(kind, kinds.Pointer) and sign == "<":
        return at.names["_apart"](x, y, 1, 1) < 0
    return x == y if sign == "==" else x < y


def compare_in_turn(
    at: Site, sign: str, pairs: "list[tuple[Kind, Address, Address]]", if_alike: bool
) -> Steps:
    """As a dictionary orders words."""
    for kind, a, b in pairs:
        holds = yield from compare(at, sign, kind, a, b)
        if holds != (sign == "=="):
            return holds
        if sign == "<" and (yield from compare(at, sign, kind, b, a)):
            return False
    return if_alike


def temporary(made: list[tuple[Kind, Address]], kind: Kind, value: Any) -> Address:
    made.append((kind, address := boxed(kind, value)))
    return address


def end_temporaries(at: Site, made: list[tuple[Kind, Address]], result: Any) -> Steps:
    while made:
        kind, address = made.pop()
        yield from destroy(at, kind, address)
    return result


def hand_back(at: Site, kind: Kind, param: Block, argument: list[Any]) -> Steps:
    """At a function's end. A call through a pointer has made no temporary to hand it back to."""
    if isinstance(argument, Block):
        argument[:] = param
    else:
        yield from destroy(at, kind, (param, 0))


def dangling(name: str) -> int:
    text = translatable("{name} refers to something that no longer exists.")
    raise RunError(text, name=name)
