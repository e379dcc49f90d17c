"""Finds the hand-made memos: tables that a function both stores its result in and returns from."""

import ast
from dataclasses import dataclass, field

from solvers.playground.python.scopes import Definition, callee_of, last_name, own_nodes


@dataclass
class Memos:
    names: set[str] = field(default_factory=set)
    tables: set[str] = field(default_factory=set)
    """The memos that are lists of lists, which would otherwise be taken for boards."""
    accesses: set[ast.AST] = field(default_factory=set)
    """Each `memo[key]` that is returned, or is stored to. Also each `memo.get`, and each `return`
    of what that gave."""

    def add_function(self, function: Definition) -> None:
        nodes = own_nodes(function)
        if not any(isinstance(node, ast.Call) for node in nodes):
            return
        returns = [
            (node, node.value) for node in nodes if isinstance(node, ast.Return) and node.value
        ]
        held = _entries_held(nodes)
        tests = [node.test for node in nodes if isinstance(node, ast.If)]
        has_try = any(last_name(getattr(node, "type", node)) == "KeyError" for node in nodes)
        results = {_text(value) for _, value in returns}
        for statement, value in returns:
            lookup = held.get(value.id, value) if isinstance(value, ast.Name) else value
            if not isinstance(read := _as_subscript(lookup), ast.Subscript):
                continue
            text = ast.unparse(read)
            spellings = {text, *(name for name in held if _text(held[name]) == text)}
            stores = [
                target
                for node in nodes
                if isinstance(node, ast.Assign)
                for target in node.targets
                if ast.unparse(target) == text and _is_returned(node, nodes, results)
            ]
            if stores and (has_try or any(_asks_if_known(test, read, spellings) for test in tests)):
                reads = (lookup.func, statement) if isinstance(lookup, ast.Call) else (read,)
                self.accesses |= {*reads, *stores}
                self.names.add(last_name(read.value))
                if (table := _table_of(read)) and _is_worked_out(text, function, nodes):
                    self.tables.add(table)


def _table_of(entry: ast.Subscript) -> str:
    """The `memo` of `memo[i][j]`. Empty for an entry with one index."""
    table = entry.value
    while isinstance(table, ast.Subscript):
        table = table.value
    return "" if table is entry.value else last_name(table)


def _is_worked_out(entry: str, function: Definition, nodes: list[ast.AST]) -> bool:
    """Whether the entry is set once the function has called itself. A board's cell is marked
    before that, and afterwards only cleared."""
    name = getattr(function, "name", "")
    lines = [n.lineno for n in nodes if isinstance(n, ast.Call) and callee_of(n) == name]
    return any(
        entry in map(ast.unparse, node.targets if isinstance(node, ast.Assign) else [node.target])
        and any(line <= (node.end_lineno or 0) for line in lines)
        and (not isinstance(node.value, ast.Constant) or node.value.value)
        for node in nodes
        if isinstance(node, ast.Assign | ast.AugAssign)
    )


def _as_subscript(node: ast.expr) -> ast.expr:
    """`memo.get(key)` as `memo[key]`."""
    match node:
        case ast.Call(ast.Attribute(table, "get"), [key, *_], []):
            return ast.Subscript(table, key, ast.Load())
    return node


def _text(node: ast.expr) -> str:
    return ast.unparse(_as_subscript(node))


def _entries_held(nodes: list[ast.AST]) -> dict[str, ast.expr]:
    """Each `v = memo.get(key)`, by its variable."""
    held = {}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.NamedExpr(ast.Name(name), value):
                if _as_subscript(value) is not value:
                    held[name] = value
    return held


def _is_returned(store: ast.Assign, nodes: list[ast.AST], results: set[str]) -> bool:
    """Whether what is stored is the function's result, so no mere mark such as `seen[v] = True`."""
    if {ast.unparse(store.value), *map(ast.unparse, store.targets[1:])} & results:
        return True
    texts = set(map(ast.unparse, store.targets))
    later = (node for node in nodes if isinstance(node, ast.Return) and node.lineno >= store.lineno)
    return any(node.value and _text(node.value) in texts for node in later)


def _asks_if_known(test: ast.expr, read: ast.Subscript, spellings: set[str]) -> bool:
    """`parent[x] != x`, in a union-find, compares with no fixed mark and so does not ask that."""
    match test:
        case ast.UnaryOp(ast.Not(), operand) | ast.NamedExpr(_, operand):
            return _asks_if_known(operand, read, spellings)
        case ast.BoolOp(_, values):
            return any(_asks_if_known(value, read, spellings) for value in values)
        case ast.Compare(_, [ast.In() | ast.NotIn()], [table]):
            return ast.unparse(table).removesuffix(".keys()") == ast.unparse(read.value)
        case ast.Compare(_, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [ast.Constant(n)]) if n:
            return False
        case ast.Compare(left, [_], [mark]):
            names = [each.id for each in ast.walk(mark) if isinstance(each, ast.Name)]
            is_fixed = all(name.isupper() or name in {"float", "inf", "math"} for name in names)
            return is_fixed and _asks_if_known(left, read, spellings)
        case ast.Call(ast.Attribute(table, "get")):
            return ast.unparse(table) == ast.unparse(read.value)
    return ast.unparse(test) in spellings
