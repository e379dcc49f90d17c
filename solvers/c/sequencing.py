"""Refuses an expression such as `i++ + i`, to which C gives no meaning."""

from pycparser import c_ast

from solvers.c.errors import CodeError, Node, line_of
from solvers.c.expressions import STEPS
from solvers.i18n import translatable

_Names = set[str]


def check_sequence(node: Node) -> tuple[_Names, _Names]:
    """Returns the variables that it uses, and those that it leaves changing."""
    match node:
        case c_ast.ID():
            return {node.name}, set()
        case c_ast.UnaryOp(op="sizeof") | c_ast.Typename():
            return set(), set()
        case c_ast.StructRef():
            return check_sequence(node.name)
        case c_ast.UnaryOp(expr=c_ast.ID(name=name)) if node.op in STEPS:
            return {name}, {name}
        case c_ast.Assignment(lvalue=c_ast.ID(name=name)):
            used, changed = check_sequence(node.rvalue)
            is_settled = isinstance(node.rvalue, c_ast.FuncCall | c_ast.TernaryOp | c_ast.ExprList)
            _refuse({name} & changed if not is_settled else set(), node)
            return used | {name}, changed | {name}
    is_ordered = isinstance(node, c_ast.TernaryOp | c_ast.ExprList | c_ast.InitList) or getattr(
        node, "op", ""
    ) in {"&&", "||"}
    parts = (node.args.exprs if node.args else []) if isinstance(node, c_ast.FuncCall) else node
    all_used: _Names = set()
    all_changed: _Names = set()
    for used, changed in map(check_sequence, parts):
        if not is_ordered:
            _refuse((changed & all_used) | (used & all_changed), node)
        all_used |= used
        all_changed |= changed
    return all_used, all_changed


def _refuse(names: _Names, node: Node) -> None:
    if names:
        text = translatable(
            "{name} is changed and used again in one expression. C leaves that undefined."
        )
        raise CodeError(line_of(node), text, name=min(names))
