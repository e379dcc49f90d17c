"""C's types, with gcc's sizes on 64-bit Linux. In memory each number or pointer is one slot."""

from dataclasses import dataclass, field

Size = int | str
"""A number, or for an array of variable length the Python that gives it."""


@dataclass(frozen=True)
class IntType:
    name: str
    size: int
    low: int
    high: int


@dataclass(frozen=True)
class Real:
    name: str
    size: int


@dataclass(frozen=True)
class Void:
    name: str = "void"


@dataclass(frozen=True)
class Pointer:
    to: "Kind"

    @property
    def name(self) -> str:
        return f"{self.to.name} *"


@dataclass(frozen=True)
class Array:
    of: "Kind"
    length: Size | None

    @property
    def name(self) -> str:
        base, bracket, inner = self.of.name.partition("[")
        return f"{base}[{self.length if isinstance(self.length, int) else ''}]{bracket}{inner}"


@dataclass(eq=False)
class Struct:
    name: str
    members: dict[str, tuple["Kind", int]] = field(default_factory=dict)
    """Each with its first slot."""


Kind = IntType | Real | Void | Pointer | Array | Struct


def _pair(name: str, size: int) -> tuple[IntType, IntType]:
    half = 1 << (8 * size - 1)
    return IntType(name, size, -half, half - 1), IntType(f"unsigned {name}", size, 0, 2 * half - 1)


BOOL = IntType("bool", 1, 0, 1)
CHAR, UCHAR = _pair("char", 1)
SHORT, USHORT = _pair("short", 2)
INT, UINT = _pair("int", 4)
LONG, ULONG = _pair("long", 8)
FLOAT, DOUBLE = Real("float", 4), Real("double", 8)
VOID = Void()

_WIDENING: tuple[IntType | Real, ...] = (INT, UINT, LONG, ULONG, FLOAT, DOUBLE)


def common(*kinds: IntType | Real) -> IntType | Real:
    """The type that arithmetic on these is done in."""
    return _WIDENING[max(_WIDENING.index(kind) if kind in _WIDENING else 0 for kind in kinds)]


def times(a: Size, b: Size) -> Size:
    if isinstance(a, int) and isinstance(b, int):
        return a * b
    return a if b == 1 else b if a == 1 else f"({a} * {b})"


def plus(a: Size, b: Size) -> Size:
    if isinstance(a, int) and isinstance(b, int):
        return a + b
    return a if b == 0 else b if a == 0 else f"({a} + {b})"


def element_of(kind: Kind) -> Kind:
    return element_of(kind.of) if isinstance(kind, Array) else kind


def count_of(kind: Kind) -> Size:
    """How many elements it has, through all its dimensions."""
    return times(kind.length or 0, count_of(kind.of)) if isinstance(kind, Array) else 1


def leaves_of(kind: Kind) -> list[Kind]:
    """The type of each slot of one element."""
    element = element_of(kind)
    if not isinstance(element, Struct):
        return [element]
    members = (member for member, _ in element.members.values())
    return [leaf for member in members for leaf in leaves_of(member) * int(count_of(member))]


def slots_of(kind: Kind) -> Size:
    element = element_of(kind)
    members = element.members.values() if isinstance(element, Struct) else None
    return times(
        count_of(kind), 1 if members is None else sum(int(slots_of(m)) for m, _ in members)
    )


def size_of(kind: Kind) -> Size:
    match kind:
        case Array():
            return times(count_of(kind), size_of(element_of(kind)))
        case Struct():
            end = 0
            for member, _ in kind.members.values():
                end += -end % _alignment(member) + int(size_of(member))
            return end + -end % _alignment(kind)
        case IntType() | Real():
            return kind.size
    return 8 if isinstance(kind, Pointer) else 1


def _alignment(kind: Kind) -> int:
    element = element_of(kind)
    if isinstance(element, Struct):
        return max((_alignment(member) for member, _ in element.members.values()), default=1)
    return int(size_of(element))


def is_character(kind: Kind) -> bool:
    return kind in {CHAR, UCHAR}
