"""Finds what is declared const, and refuses to change it."""

from pycparser import c_ast

from solvers.c.errors import CodeError, Node
from solvers.c.expressions import spelled
from solvers.c.kinds import Kind, Struct
from solvers.cpp.kinds import Class, Object, family_of
from solvers.cpp.operands import Operand
from solvers.cpp.syntax import nodes
from solvers.i18n import translatable

_CHANGING_METHODS = frozenset(
    "push_back pop_back push_front pop_front push pop emplace emplace_back emplace_front insert "
    "erase clear resize assign append replace swap fill reserve".split()
)
_ELEMENT_METHODS = frozenset({"[]", "at", "front", "back", "top"})


def is_declared_const(kind: Node) -> bool:
    """Of a type's node. An array is if its elements are, and a reference if its object is."""
    if isinstance(kind, c_ast.ArrayDecl | nodes.RefDecl):
        return is_declared_const(kind.type)
    return "const" in (getattr(kind, "quals", None) or ())


def is_const_member(whole: Operand, name: str) -> bool:
    decls = getattr(getattr(whole.kind, "node", None), "decls", None) or ()
    if decl := next((each for each in decls if each.name == name), None):
        return is_declared_const(decl.type) or (whole.is_const and "mutable" not in decl.storage)
    return whole.is_const


def gives_const(whole: Operand, method: str, line: int) -> bool:
    """Whether a container's method gives a const element. It must not change a const container."""
    if not (whole.is_const and _is_container(whole.kind)):
        return False
    if method == "[]" and family_of(whole.kind).endswith("map"):
        text = translatable("[] may add a key, so a const map does not have it. Use at or find.")
        raise CodeError(line, text)
    if method in _CHANGING_METHODS:
        check_changeable(whole, line)
    return method in _ELEMENT_METHODS


def check_changeable(target: Operand, line: int) -> None:
    if target.is_const:
        text = translatable("{name} is const, so it cannot be changed.")
        raise CodeError(line, text, name=spelled(target.node) if target.node else target.kind.name)


def _is_container(kind: Kind) -> bool:
    if isinstance(kind, Object):
        return kind.owns
    return isinstance(kind, Struct) and not isinstance(kind, Class)
