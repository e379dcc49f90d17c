"""An expression once it is translated, before it is known how it will be used."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from solvers.c import kinds
from solvers.c.errors import Node
from solvers.c.expressions import Place
from solvers.c.kinds import Kind
from solvers.c.values import Value

BRACES = kinds.Void("{…}")


@dataclass(frozen=True)
class Operand:
    """An lvalue has a `place`. Any other has a `value`, which its user owns. Its code may be used
    only once, since it may have effects."""

    kind: Kind
    """Never a reference. An array has not yet become a pointer."""
    place: Place | None = None
    value: Value | None = None
    node: Node = None
    is_const: bool = False
    items: "tuple[Operand, ...] | None" = None
    """Of a list in braces, whose kind is `BRACES`."""
    into: Callable[[str], str] | None = None
    """Given the code of an address, code that makes the value there, so that `this` is its own."""
    is_proxy: bool = False
    """Of an element of a `vector<bool>`, which `auto` refers to and does not copy."""
    as_lvalue: "Callable[[], Operand] | None" = None
    """Of `++a`, `a = b` and `c ? a : b`. They are written as values unless a place is wanted,
    since only a variable in memory has one."""

    def settled(self) -> "Operand":
        """With its place, if it can have one."""
        return replace(self.as_lvalue(), node=self.node) if self.as_lvalue else self


def rvalue(code: str, kind: Kind) -> Operand:
    return Operand(kind, value=Value(code, kind))


def of_value(value: Value) -> Operand:
    return Operand(value.kind, value=value)


def lvalue(place: Place, is_const: bool = False) -> Operand:
    return Operand(place.kind, place, is_const=is_const)
