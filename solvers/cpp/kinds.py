"""The types that C++ adds to C's."""

from collections import ChainMap
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from solvers.c import kinds
from solvers.c.errors import Node
from solvers.c.kinds import Kind, Opaque, Pointer, Struct
from solvers.tracing.events import Event

if TYPE_CHECKING:
    from solvers.cpp.lifetime import Site
    from solvers.cpp.methods import Method
    from solvers.cpp.showing.objects import Objects

Steps = Generator[Event, None, Any]
"""Work that may call the student's functions, or wait for input."""

AUTO = kinds.Void("auto")


@dataclass(frozen=True)
class Reference(Pointer):
    """At run time an address, as a pointer is. No expression has this type."""

    is_const: bool = False
    is_rvalue: bool = False
    stands_for_target = True

    @property
    def name(self) -> str:
        return f"{'const ' * self.is_const}{self.to.name} &{'&' * self.is_rvalue}"


@dataclass(frozen=True)
class Enum(kinds.IntType):
    """Arithmetic treats it as its underlying type. Overloads tell it apart."""

    underlying: kinds.IntType = kinds.INT
    is_scoped: bool = False


@dataclass(eq=False)
class Class(Struct):
    """Every struct and class. Its members lie in its own slots, as in C."""

    node: Node = None
    specials: dict[str, str] = field(default_factory=dict)
    """The thunk for each of "default", "copy", "assign", "destroy", "<" and "==" that the student
    has defined. A thunk takes addresses, the object's first."""
    methods: "dict[str, list[Method]]" = field(default_factory=dict)
    """By name. A constructor has the class's own."""
    has_defaulted_constructor = False
    names: ChainMap[str, Any] = field(default_factory=ChainMap)
    """What its methods see. The first map is the class's own scope."""
    tags: ChainMap[str, Struct] = field(default_factory=ChainMap)
    outer: "Class | None" = None
    private: set[str] = field(default_factory=set)
    """Of its data, and `protected` counts too."""
    friends: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Object(Opaque):
    """A type of the library. It takes one slot, which holds a Python object.

    As they stand, these methods suit a value that never changes, such as an iterator."""

    owns = False
    """Whether `copy` and `destroy` do anything."""

    def seen(self, _objects: "Objects", value: Any, _use: str) -> object:
        """As the trace shows it: text, or the reference to an object that this has queued."""
        return self.shown(value)

    def is_derived_from(self, _other: Kind) -> bool:
        """Whether a reference to that type may be bound to it, as `ostream &` to an `ofstream`."""
        return False

    def default(self, _at: "Site") -> Steps:
        yield from ()

    def copy(self, _at: "Site", value: Any) -> Steps:
        yield from ()
        return value

    def assign(self, at: "Site", _old: Any, value: Any) -> Steps:
        """Returns what the slot is to hold: a container changes `_old`, and returns that."""
        return (yield from self.copy(at, value))

    def destroy(self, _at: "Site", _value: Any) -> Steps:
        yield from ()

    def equal(self, _at: "Site", a: Any, b: Any) -> Steps:
        yield from ()
        return a == b

    def less(self, _at: "Site", a: Any, b: Any) -> Steps:
        yield from ()
        return a < b


def is_class(kind: Kind) -> bool:
    return isinstance(kind, Struct | Object)


def family_of(kind: Kind) -> str:
    """Its name without its arguments, such as "vector"."""
    return kind.name.partition("<")[0]


def referred(kind: Kind) -> Kind:
    return kind.to if isinstance(kind, Reference) else kind


def is_plain(kind: Kind) -> bool:
    """Whether it is made, copied and destroyed as in C."""
    kind = kinds.element_of(kind)
    if not isinstance(kind, Struct):
        return not isinstance(kind, Object)
    is_special = isinstance(kind, Class) and kind.specials.keys() - {"<", "=="}
    return not is_special and all(is_plain(member) for member, _ in kind.members.values())


def has_destructor(kind: Kind) -> bool:
    """Whether it is a struct whose end runs the student's code, which makes its moment matter."""
    if isinstance(kind, Class) and "destroy" in kind.specials:
        return True
    members = kind.members.values() if isinstance(kind, Struct) else ()
    return any(has_destructor(kinds.element_of(member)) for member, _ in members)


def needs_constructing(kind: Kind) -> bool:
    """Whether `T x;` does more than make room. A pair's numbers start as zero."""
    kind = kinds.element_of(kind)
    members = kind.members.values() if isinstance(kind, Struct) else ()
    return (
        not is_plain(kind)
        or getattr(kind, "starts_as_zero", False)
        or any(needs_constructing(member) for member, _ in members)
    )


def needs_destroying(kind: Kind) -> bool:
    kind = kinds.element_of(kind)
    if not isinstance(kind, Struct):
        return isinstance(kind, Object) and kind.owns
    is_special = isinstance(kind, Class) and "destroy" in kind.specials
    return is_special or any(needs_destroying(member) for member, _ in kind.members.values())
