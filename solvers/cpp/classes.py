"""The hooks through which a class gets its methods, constructors and destructor."""

from typing import TYPE_CHECKING

from solvers.c.context import Writer
from solvers.c.errors import Node, unsupported
from solvers.cpp.kinds import Class
from solvers.cpp.operands import Operand
from solvers.cpp.registry import Call

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


def before_members(ex: "Expressions", kind: Class) -> None:
    """Its name is known, and its data is not laid out yet."""
    for node in kind.node.types:
        ex.declare_type(node)


def after_members(_ex: "Expressions", kind: Class) -> None:
    for node in [*kind.node.others, *(each for each in kind.node.decls if each.init)]:
        raise unsupported(node, f"{kind.name}::{node.name}")


def declare_outside(_ex: "Expressions", node: Node) -> None:
    """`void A::f() {…}` or `int A::count = 0;`."""
    decl: Node = getattr(node, "decl", node)
    raise unsupported(node, f"{decl.owner}::{node.name}")


def enter(_ex: "Expressions", _definition: Node, _out: Writer) -> None:
    """In any function, after its parameters and before its body."""


def named(_ex: "Expressions", _node: Node) -> Operand | None:
    """What an ID means that is no local: a member of `this`, a static member or a capture."""
    return None


def call_named(_call: Call) -> Operand | None:
    """`f(x)` inside a method, or `A::f(x)`, if that is a method."""
    return None


def check_access(_ex: "Expressions", _kind: Class, _node: Node) -> None:
    """For the StructRef that names a member's data."""
