"""Reads from the source which names hold a grid, and how its cells are indexed."""

import ast
from collections import defaultdict
from collections.abc import Sequence

from solvers.playground.python.scopes import Definition, callee_of, last_name, own_nodes
from solvers.tracing.cell_args import IndexUsage

_Function = tuple[str, Definition, tuple[str, ...]]
"""With its name and its parameters."""


def grid_names(
    nodes: list[ast.AST], functions: Sequence[_Function], recursing: set[str]
) -> set[str]:
    """Those indexed by a row and a column that both vary, and the names that they are passed as.

    A list of results, an adjacency list and Hanoi's pegs are not indexed so. An adjacency matrix
    is, and is left out.
    """
    found: set[str] = set()
    rows: dict[str, set[str]] = defaultdict(set)
    indexed, aliases = set(), []
    params = {name: names for name, _, names in functions}
    for name, function, _ in functions:
        returns = (node for node in own_nodes(function) if isinstance(node, ast.Return))
        aliases += [(name, _source(node.value)) for node in returns if node.value]
    for node in nodes:
        match node:
            case ast.Subscript(ast.Subscript(base, row), col) if _varies(row) and _varies(col):
                found.add(last_name(base))
            case ast.Subscript(base, index) if _varies(index):
                indexed.add(last_name(base))
            case ast.Assign([ast.Name(row)], ast.Subscript(base, index)) if _varies(index):
                rows[row].add(last_name(base))
            case ast.Assign(targets, value):
                aliases += [(last_name(target), _source(value)) for target in targets]
            case ast.Call(_, args, keywords):
                names = params.get(callee_of(node)) or params.get("__init__", ()) * _is_class(node)
                aliases += zip(names, map(_source, args), strict=False)
                aliases += [(each.arg or "", _source(each.value)) for each in keywords]
    found |= {grid for row in indexed & rows.keys() for grid in rows[row]}
    pairs = [pair for pair in aliases if all(pair)]
    graphs, others = _graphs_and_others(functions, recursing)
    return _with_aliases(found, pairs) - (
        _with_aliases(graphs, pairs) - _with_aliases(others, pairs)
    )


def with_origins(names: set[str], nodes: list[ast.AST], functions: Sequence[_Function]) -> set[str]:
    """With the variables that are passed or assigned to those, but not the others that get them."""
    params = {name: each for name, _, each in functions}
    flows: list[tuple[str, ast.expr]] = []
    for node in nodes if names else ():
        match node:
            case ast.Assign(targets, value):
                flows += [(last_name(target), value) for target in targets]
            case ast.Call(_, args, keywords):
                flows += zip(params.get(callee_of(node), ()), args, strict=False)
                flows += [(each.arg or "", each.value) for each in keywords]
    found = set(names)
    while fresh := {last_name(value) for name, value in flows if name in found} - found - {""}:
        found |= fresh
    return found


def _graphs_and_others(
    functions: Sequence[_Function], recursing: set[str]
) -> tuple[set[str], set[str]]:
    """The names that the recursion reads by one parameter and one loop's variable, as it does an
    adjacency matrix, and those that it indexes twice in any other way."""
    graphs, others = set[str](), set[str]()
    calls = [
        (name, callee_of(node))
        for name, each, _ in functions
        for node in ast.walk(each)
        if isinstance(node, ast.Call)
    ]
    reached = set(recursing)
    while fresh := {callee for caller, callee in calls if caller in reached} - reached:
        reached |= fresh
    for _, function, params in (each for each in functions if each[0] in reached):
        nodes = list(ast.walk(function))
        loops = (node for node in nodes if isinstance(node, ast.For | ast.comprehension))
        counters = {name for loop in loops for name in _names(loop.target)} - set(params)
        for node in nodes:
            match node:
                case ast.Subscript(ast.Subscript(base, row), col, context):
                    indexes = {getattr(row, "id", ""), getattr(col, "id", "")}
                    is_edge = indexes & set(params) and indexes & counters
                    is_read = isinstance(context, ast.Load)
                    (graphs if is_edge and is_read else others).add(last_name(base))
    return graphs, others


def _with_aliases(names: set[str], pairs: list[tuple[str, str]]) -> set[str]:
    found = names - {""}
    while fresh := {name for pair in pairs if not found.isdisjoint(pair) for name in pair} - found:
        found |= fresh
    return found


def _is_class(call: ast.Call) -> bool:
    return callee_of(call)[:1].isupper()


def _source(node: ast.expr) -> str:
    return callee_of(node) if isinstance(node, ast.Call) else last_name(node)


def _varies(index: ast.expr) -> bool:
    is_slice = isinstance(index, ast.Slice)
    return not is_slice and any(isinstance(each, ast.Name) for each in ast.walk(index))


def usage_of(definition: Definition, params: Sequence[str]) -> IndexUsage:
    found = IndexUsage(list(params))
    for node in ast.walk(definition):
        match node:
            case ast.Subscript(ast.Subscript(_, row), col) if not isinstance(row, ast.Constant):
                found.pairs.append((_names(row), _names(col)))
            case ast.Subscript(ast.Name(array), index):
                found.singles.append((array, _names(index)))
            case ast.BinOp(ast.BinOp(row, ast.Mult()), ast.Add(), col):
                found.pairs.append((_names(row), _names(col)))
            case ast.Assign([ast.Name(name)], value):
                found.flows.append((name, _names(value)))
            case ast.Assign([ast.Tuple(targets)], value):
                found.flows += [
                    (getattr(target, "id", ""), _part(value, n)) for n, target in enumerate(targets)
                ]
            case ast.Call(args=given):
                found.calls.append((callee_of(node), list(map(_names, given))))
                found.limits |= _limits_in(node)
        if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.BinOp):
            found.bare_indexes |= _names(node.slice)
    return found


def _limits_in(call: ast.Call) -> set[str]:
    if callee_of(call) not in {"range", "randrange", "randint"} or not call.args:
        return set()
    start, limit = call.args[:2] if call.args[1:] else (ast.Constant(0), call.args[0])
    return _names(limit) - _names(start)


def _part(value: ast.expr, number: int) -> set[str]:
    if isinstance(value, ast.Tuple) and number < len(value.elts):
        return _names(value.elts[number])
    return {f"{value.id}.{number}"} if isinstance(value, ast.Name) else _names(value)


def _names(node: ast.AST) -> set[str]:
    match node:
        case ast.Name(name):
            return {name}
        case ast.Attribute(ast.Name(name), member):
            return {f"{name}.{member}"}
        case ast.Subscript(ast.Name(name), ast.Constant(int(number))):
            return {f"{name}.{number}"}
        case ast.Subscript():
            return set()
    return {name for child in ast.iter_child_nodes(node) for name in _names(child)}


def width_in(node: ast.AST) -> str | int | None:
    match node:
        case ast.BinOp(ast.BinOp(_, ast.Mult(), width), ast.Add()) | ast.BinOp(
            _, ast.FloorDiv(), width
        ):
            pass
        case ast.Call(ast.Name("divmod"), [_, width]):
            pass
        case _:
            return None
    if isinstance(width, ast.Constant):
        return width.value if isinstance(width.value, int) and width.value > 2 else None
    return getattr(width, "id", None) or getattr(width, "attr", None)
