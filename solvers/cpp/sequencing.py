"""Finds an expression such as `i++ + i`. C++17 orders more than C does: the two sides of an
assignment, of `<<` and `>>`, and of `[]`."""

from pycparser import c_ast

from solvers.c import undefined
from solvers.c.errors import Node
from solvers.c.expressions import STEPS
from solvers.c.showing.paths import arguments_of
from solvers.i18n import translatable

_ORDERED = frozenset({"&&", "||", "<<", ">>"})


def sequence_check(node: Node) -> str | None:
    """Code that stops the run or warns, if it is such an expression."""
    clashes: set[str] = set()
    _uses(node, clashes)
    text = translatable(
        "{name} is changed and used again in one expression. C++ does not say which comes first."
    )
    return undefined.code_for(text, name=min(clashes)) if clashes else None


def _uses(node: Node, clashes: set[str]) -> tuple[set[str], set[str]]:
    """Returns the variables that it uses, and those that it changes."""
    if isinstance(node, c_ast.ID):
        return {node.name}, set()
    used, changed = set[str](), set[str]()
    for part, is_ordered in _parts(node):
        more_used, more_changed = _uses(part, clashes)
        if not is_ordered:
            clashes |= (more_changed & used) | (more_used & changed)
        used |= more_used
        changed |= more_changed
    match node:
        case c_ast.Assignment(lvalue=c_ast.ID(name=name)):
            changed.add(name)
        case c_ast.UnaryOp(expr=c_ast.ID(name=name)) if node.op in STEPS:
            changed.add(name)
    return used, changed


def _parts(node: Node) -> list[tuple[Node, bool]]:
    """Each with whether it is ordered against those before it."""
    match node:
        case c_ast.UnaryOp(op="sizeof") | c_ast.Typename():
            return []
        case c_ast.StructRef():
            return [(node.name, True)]
        case c_ast.FuncCall():
            return [*((each, False) for each in arguments_of(node)), (node.name, True)]
    # A long sum leans to the left, and is followed without recursion.
    rights = []
    while isinstance(node, c_ast.BinaryOp):
        rights.append((node.right, node.op in _ORDERED))
        node = node.left
    return [(node, True), *reversed(rights)] if rights else [(part, True) for part in node]
