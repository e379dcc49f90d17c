"""What the names inside a class mean, and who may use them."""

from collections import ChainMap
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pycparser import c_ast

from solvers.c.errors import CodeError, Node, line_of
from solvers.c.kinds import Pointer
from solvers.c.scopes import Variable
from solvers.c.values import Value
from solvers.cpp import registry
from solvers.cpp.kinds import Class, Reference
from solvers.cpp.operands import Operand, of_value
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions

# These are kept among a scope's names, so that a lambda inherits them. No identifier is like them.
PRESENT_CLASS, PRESENT_FUNCTION, IS_CONST = "this class", "this function", "this is const"


@dataclass(frozen=True)
class Member:
    """In a class's scope, the name of a method, of data that each object holds, or of a static
    member that is not defined yet."""

    owner: Class


@dataclass(frozen=True)
class Uncaptured:
    """A local of the function around a lambda or a class, which that cannot use."""


def visible_inside(ex: "Expressions") -> ChainMap[str, Any]:
    """The present names, for a body that will run in a frame of its own."""
    *inner, outermost = ex.context.scopes.names.maps
    names = {
        name: Uncaptured() if isinstance(found, Variable) and found.is_local else found
        for name, found in ChainMap(*inner).items()
    }
    return ChainMap({}, names, outermost)


def inside(ex: "Expressions", kind: Class, this: str = "") -> AbstractContextManager[None]:
    """With the names that the class sees. `this` is the Python variable of an object's address."""
    names = kind.names.new_child({"this": this_variable(kind, this)}) if this else kind.names
    return ex.seeing(names, kind.tags)


def this_variable(kind: Class, code: str) -> Variable:
    return Variable("this", code, Pointer(kind), False, True)


def this_object(ex: "Expressions", kind: Class) -> Operand | None:
    """`*this`, where there is one of that class."""
    names = ex.context.scopes.names
    this = names.get("this")
    if not isinstance(this, Variable) or this.kind != Pointer(kind):
        return None
    return ex.result(this.code, Reference(kind, bool(names.get(IS_CONST))), "this")


def lookup(ex: "Expressions", node: Node) -> tuple[object, str]:
    """What an ID stands for, and its name without its class."""
    scopes, scope = ex.context.scopes, getattr(node, "scope", None)
    # `Card::Suit::Hearts` is `Suit::Hearts` in the scope of `Card`.
    for outer, name in (
        (scope, node.name.rpartition("::")[2]),
        (getattr(scope, "scope", None), node.name),
    ):
        if outer and isinstance(kind := scopes.kind_of(outer), Class):
            check_access(ex, kind, name, line_of(node))
            return kind.names.maps[0].get(name), name
    is_global = getattr(node, "is_global", False)
    return (scopes.names.maps[-1] if is_global else scopes.names).get(node.name), node.name


def named(ex: "Expressions", node: Node) -> Operand | None:
    """A variable, a constant or a member's data. None for anything else."""
    found, name = lookup(ex, node)
    line = line_of(node)
    if isinstance(found, Uncaptured):
        raise not_captured(name, line)
    if not isinstance(found, Member):
        return _variable(ex, found)
    if name in found.owner.methods:
        return None
    if not found.owner.member(name):
        text = translatable("The static member {name} needs a definition outside its class.")
        raise CodeError(line, text, name=f"{found.owner.name}::{name}")
    if not (this := this_object(ex, found.owner)):
        raise needs_object(ex, found.owner, name, line)
    return ex.member(this, name, line)


def _variable(ex: "Expressions", found: object) -> Operand | None:
    if isinstance(found, Variable):
        return ex.of_variable(found)
    return of_value(found) if isinstance(found, Value) else None


def selected(ex: "Expressions", whole: Operand, node: c_ast.StructRef) -> Operand:
    """`whole.name`, which may be static."""
    name, line = node.field.name, line_of(node)
    if isinstance(whole.kind, Class):
        check_access(ex, whole.kind, name, line)
        if name in whole.kind.methods:
            text = translatable("{name} is a method, so call it with brackets: {name}().")
            raise CodeError(line, text, name=name)
        if shared := _variable(ex, whole.kind.names.maps[0].get(name)):
            return shared
    elif constant := registry.VALUES.get(f"{whole.kind.name}::{name}"):
        return constant(ex, node.field)
    return ex.member(whole, name, line)


def check_access(ex: "Expressions", kind: Class, name: str, line: int) -> None:
    if name in kind.private:
        check_may_use_private(ex, kind, name, line)


def check_may_use_private(ex: "Expressions", kind: Class, name: str, line: int) -> None:
    names = ex.context.scopes.names
    present = names.get(PRESENT_CLASS)
    while present and present is not kind and present.name not in kind.friends:
        present = present.outer
    if not present and names.get(PRESENT_FUNCTION) not in kind.friends:
        text = translatable("{name} is not public, so only {kind} and its friends may use it.")
        raise CodeError(line, text, name=name, kind=kind.name)


def not_captured(name: str, line: int) -> CodeError:
    text = translatable("{name} belongs to the function around this one, and is not captured.")
    return CodeError(line, text, name=name)


def needs_object(ex: "Expressions", kind: Class, name: str, line: int) -> CodeError:
    if isinstance(ex.context.scopes.names.get("this"), Uncaptured):
        return not_captured("this", line)
    text = translatable("{name} is not static, so it needs an object of {kind}.")
    return CodeError(line, text, name=name, kind=kind.name)
