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
    bits: int | None = None
    """Of a bit field."""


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
    stands_for_target = False
    """Whether its name means what it points at, as a reference's does."""

    @property
    def name(self) -> str:
        if isinstance(self.to, Signature):
            return self.to.name.replace(" (", " (*)(", 1)
        return f"{self.to.name} *"


@dataclass(frozen=True)
class Signature:
    """The type of a function."""

    result: "Kind"
    params: tuple["Kind", ...] | None
    """None for `()`, which says nothing of them."""
    is_variadic: bool = False

    @property
    def name(self) -> str:
        return f"{self.result.name} ({', '.join(each.name for each in self.params or ())})"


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
    """Each with its first slot. One that has no name is known by a number."""
    is_union: bool = False
    title: str = ""
    """Its tag, or else the name that a typedef first gave it."""
    is_wrapper = False
    """Whether it only wraps its one member, and is shown as that."""

    def member(self, name: str) -> tuple["Kind", int] | None:
        """It may be one of a member that has no name."""
        for own, (kind, first) in self.members.items():
            if own == name:
                return kind, first
            if own.isdigit() and isinstance(kind, Struct) and (found := kind.member(name)):
                return found[0], first + found[1]
        return None


@dataclass(frozen=True)
class Opaque:
    """A type that another language adds. It takes one slot."""

    name = "object"

    def shown(self, _value: object) -> object:
        return self.name


Kind = IntType | Real | Void | Pointer | Array | Struct | Signature | Opaque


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
    return _WIDENING[max(map(_rank, kinds))]


def _rank(kind: IntType | Real) -> int:
    if isinstance(kind, Real):
        return _WIDENING.index(kind)
    return next(n for n, wide in enumerate((INT, UINT, LONG, ULONG)) if holds(wide, kind))


def holds(wide: IntType, kind: IntType) -> bool:
    return wide.low <= kind.low and kind.high <= wide.high


def bit_field(kind: IntType, bits: int) -> IntType:
    low = -(1 << bits >> 1) if kind.low else 0
    return IntType(f"{kind.name} : {bits}", kind.size, low, low + (1 << bits) - 1, bits)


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


def unwrapped(kind: Kind) -> Kind:
    """The type that it is shown as, which has the same slots."""
    if isinstance(kind, Array):
        return Array(unwrapped(kind.of), kind.length)
    if isinstance(kind, Struct) and kind.is_wrapper:
        [(member, _)] = kind.members.values()
        return unwrapped(member)
    return kind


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
            ends = (
                start + bits_of(member)
                for start, (member, _) in zip(_offsets(kind), kind.members.values(), strict=True)
            )
            unit = _alignment(kind)
            return -(-max(ends, default=0) // (8 * unit)) * unit
        case IntType() | Real():
            return kind.size
    return 8 if isinstance(kind, Pointer | Opaque) else 1


def bits_of(kind: Kind) -> int:
    is_field = isinstance(kind, IntType) and kind.bits is not None
    return getattr(kind, "bits", 0) if is_field else 8 * int(size_of(kind))


def starts_of(kind: Kind) -> list[int]:
    """The bit that each slot starts at."""
    if isinstance(kind, Array):
        one, bits = starts_of(kind.of), bits_of(kind.of)
        return [index * bits + start for index in range(int(kind.length or 0)) for start in one]
    if isinstance(kind, Struct):
        placed = zip(_offsets(kind), kind.members.values(), strict=True)
        return [offset + start for offset, (member, _) in placed for start in starts_of(member)]
    return [0]


def _offsets(kind: Struct) -> list[int]:
    """Of each member, in bits. A bit field shares the unit before it, if it fits there."""
    offsets, end = [], 0
    for member, _ in kind.members.values():
        unit, bits = 8 * _alignment(member), bits_of(member)
        if not (isinstance(member, IntType) and member.bits and end % unit + bits <= unit):
            end += -end % unit
        offsets.append(end)
        end = 0 if kind.is_union else end + bits
    return offsets


def _alignment(kind: Kind) -> int:
    element = element_of(kind)
    if isinstance(element, Struct):
        # A bit field with no name is only padding.
        counted = (
            member
            for name, (member, _) in element.members.items()
            if not (name.isdigit() and isinstance(member, IntType))
        )
        return max(map(_alignment, counted), default=1)
    return int(size_of(element))


def is_object(kind: Kind) -> bool:
    """Whether a pointer to it can be followed."""
    element = element_of(kind)
    if isinstance(element, Struct):
        return bool(element.members)
    return not isinstance(element, Void | Signature)


def has_union(kind: Kind) -> bool:
    element = element_of(kind)
    return isinstance(element, Struct) and (
        element.is_union or any(has_union(member) for member, _ in element.members.values())
    )


def is_character(kind: Kind) -> bool:
    return kind in {CHAR, UCHAR}
