"""Reads the names of arrays and variables from a tree, for the analyses that need no types."""

from pycparser import c_ast

from solvers.c.errors import Node

STEPS = frozenset({"++", "--", "p++", "p--"})


def path_of(node: Node) -> str:
    """Such as `a`, or `s.items` for `s->items`. "" for any other expression."""
    if isinstance(node, c_ast.StructRef):
        return (outer := path_of(node.name)) and f"{outer}.{node.field.name}"
    return str(node.name) if isinstance(node, c_ast.ID) else ""


def indexed(node: Node) -> tuple[str, list[Node]]:
    """The array and the subscripts of `a[i][j]`."""
    subscripts: list[Node] = []
    while isinstance(node, c_ast.ArrayRef):
        subscripts.insert(0, node.subscript)
        node = node.name
    return path_of(node), subscripts


def callee_of(node: Node) -> str:
    """A call whose name does not say which function it means may carry that as `callee`."""
    if resolved := getattr(node, "callee", ""):
        return str(resolved)
    is_direct = isinstance(node, c_ast.FuncCall) and isinstance(node.name, c_ast.ID)
    return str(node.name.name) if is_direct else ""


def arguments_of(call: Node) -> list[Node]:
    return list(call.args.exprs) if call.args else []


def target_of(node: Node) -> Node | None:
    """What an assignment, a `++` or a `--` changes."""
    if isinstance(node, c_ast.UnaryOp) and node.op in STEPS:
        return node.expr
    return node.lvalue if isinstance(node, c_ast.Assignment) else None
