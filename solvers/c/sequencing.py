"""Finds an expression such as `i++ + i`, to which C gives no meaning."""

from pycparser import c_ast

from solvers.c import undefined
from solvers.c.errors import Node
from solvers.c.expressions import STEPS
from solvers.i18n import translatable

_Names = set[str]


def sequence_check(node: Node) -> str | None:
    """Code that stops the run or warns, if it is such an expression."""
    clashes: _Names = set()
    _uses(node, clashes)
    text = translatable(
        "{name} is changed and used again in one expression. That is undefined behaviour."
    )
    return undefined.code_for(text, name=min(clashes)) if clashes else None


def _uses(node: Node, clashes: _Names) -> tuple[_Names, _Names]:
    """Returns the variables that it uses, and those that it leaves changing."""
    match node:
        case c_ast.ID():
            return {node.name}, set()
        case c_ast.UnaryOp(op="sizeof") | c_ast.Typename():
            return set(), set()
        case c_ast.StructRef():
            return _uses(node.name, clashes)
        case c_ast.UnaryOp(expr=c_ast.ID(name=name)) if node.op in STEPS:
            return {name}, {name}
        case c_ast.Assignment(lvalue=c_ast.ID(name=name)):
            used, changed = _uses(node.rvalue, clashes)
            is_settled = isinstance(node.rvalue, c_ast.FuncCall | c_ast.TernaryOp | c_ast.ExprList)
            clashes |= set() if is_settled else {name} & changed
            return used | {name}, changed | {name}
    all_used: _Names = set()
    all_changed: _Names = set()
    # A long sum leans to the left, and is followed without recursion.
    steps: list[tuple[Node, bool]] = []
    while isinstance(node, c_ast.BinaryOp):
        steps.append((node.right, node.op in {"&&", "||"}))
        node = node.left
    if steps:
        steps = [(node, True), *reversed(steps)]
    else:
        is_ordered = isinstance(node, c_ast.TernaryOp | c_ast.ExprList | c_ast.InitList)
        parts = (node.args or ()) if isinstance(node, c_ast.FuncCall) else node
        steps = [(part, is_ordered) for part in parts]
    for part, is_ordered in steps:
        used, changed = _uses(part, clashes)
        if not is_ordered:
            clashes |= (changed & all_used) | (used & all_changed)
        all_used |= used
        all_changed |= changed
    return all_used, all_changed
