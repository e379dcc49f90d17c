"""Finds the hand-made memos: tables that a function both stores its result in and returns from."""

import ast
from dataclasses import dataclass, field

from solvers.playground.python.scopes import Definition, last_name, own_nodes


@dataclass
class Memos:
    names: set[str] = field(default_factory=set)
    accesses: set[ast.AST] = field(default_factory=set)
    """Each `memo[key]` that is returned, or is stored to."""

    def add_function(self, function: Definition) -> None:
        nodes = own_nodes(function)
        if not any(isinstance(node, ast.Call) for node in nodes):
            return
        returned = [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
        tests = [node.test for node in nodes if isinstance(node, ast.If)]
        has_try = any(last_name(getattr(node, "type", node)) == "KeyError" for node in nodes)
        results = set(map(ast.unparse, returned))
        for read in (node for node in returned if isinstance(node, ast.Subscript)):
            text = ast.unparse(read)
            stores = [
                target
                for node in nodes
                if isinstance(node, ast.Assign)
                for target in node.targets
                if ast.unparse(target) == text and _is_returned(node, nodes, results)
            ]
            if stores and (has_try or any(_asks_if_known(test, read) for test in tests)):
                self.accesses |= {read, *stores}
                self.names.add(last_name(read.value))


def _is_returned(store: ast.Assign, nodes: list[ast.AST], results: set[str]) -> bool:
    """Whether what is stored is the function's result, so no mere mark such as `seen[v] = True`."""
    if {ast.unparse(store.value), *map(ast.unparse, store.targets[1:])} & results:
        return True
    texts = set(map(ast.unparse, store.targets))
    later = (node for node in nodes if isinstance(node, ast.Return) and node.lineno >= store.lineno)
    return any(node.value and ast.unparse(node.value) in texts for node in later)


def _asks_if_known(test: ast.expr, read: ast.Subscript) -> bool:
    """`parent[x] != x`, in a union-find, compares with no fixed mark and so does not ask that."""
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return _asks_if_known(operand, read)
        case ast.BoolOp(_, values):
            return any(_asks_if_known(value, read) for value in values)
        case ast.Compare(_, [ast.In() | ast.NotIn()], [table]):
            return ast.unparse(table).removesuffix(".keys()") == ast.unparse(read.value)
        case ast.Compare(_, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [ast.Constant(n)]) if n:
            return False
        case ast.Compare(left, [_], [mark]):
            names = [each.id for each in ast.walk(mark) if isinstance(each, ast.Name)]
            is_fixed = all(name.isupper() or name in {"float", "inf", "math"} for name in names)
            return is_fixed and _asks_if_known(left, read)
        case ast.Call(ast.Attribute(table, "get")):
            return ast.unparse(table) == ast.unparse(read.value)
    return ast.unparse(test) == ast.unparse(read)
