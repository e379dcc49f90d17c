"""Reads from the source whether the numbers that a line reads have 1 taken off."""

import ast
from collections.abc import Iterable

from solvers.playground.python.scopes import callee_of, last_name
from solvers.tracing.numbering import NumberUsage, counts_from_one

_CONVERTERS = {"int", "map", "split", "eval"}


def base_at(trees: list[ast.Module], line: int) -> int:
    """What the program calls row 0, for the assignment or return on that line."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    definitions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    around = [each for each in definitions if line in _lines_of(each)]
    statements = (n for n in nodes if isinstance(n, ast.Assign | ast.AnnAssign | ast.Return))
    read = next((each for each in statements if line in _lines_of(each)), None)
    if not read:
        return 0
    if around:
        scope = list(ast.walk(around[-1]))
    else:
        inner = {node for each in definitions for node in ast.walk(each)}
        scope = [node for node in nodes if node not in inner]
    after = [node for node in scope if getattr(node, "lineno", 0) >= read.lineno]
    names: set[str] = set()
    assignments = (node for node in after if isinstance(node, ast.Assign) and node is not read)
    for statement in [read, *sorted(assignments, key=lambda each: each.lineno)]:
        parts = list(ast.walk(statement))
        if statement is read or _converts(parts, names):
            if any(_is_call_less_one(part) for part in parts):
                return 1
            stored = (n for n in parts if isinstance(getattr(n, "ctx", None), ast.Store))
            names |= set(map(_variable, stored)) - {""}
    functions = {
        each.name: _usage(ast.walk(each), [p.arg for p in each.args.args if p.arg != "self"])
        for each in definitions
    }
    return int(counts_from_one(names, _usage(after, []), functions))


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or 0) + 1)


def _converts(parts: list[ast.AST], names: set[str]) -> bool:
    """Whether it splits what was read, or makes numbers of it."""
    callees = {callee_of(part) for part in parts if isinstance(part, ast.Call)}
    return bool(callees & _CONVERTERS) and not names.isdisjoint(map(_variable, parts))


def _is_call_less_one(node: ast.AST) -> bool:
    match node:
        case ast.BinOp(ast.Call() as call, ast.Sub(), ast.Constant(1)):
            return callee_of(call) != "len"
    return False


def _usage(nodes: Iterable[ast.AST], params: list[str]) -> NumberUsage:
    found = NumberUsage(params)
    for node in nodes:
        match node:
            case ast.AugAssign(target, op, by) if shift := _shift(ast.BinOp(target, op, by)):
                found.changes.add(shift)
            case ast.Assign([target], value):
                pairs = zip(_items(target), map(_shift, _items(value)), strict=False)
                found.changes |= {by for each, by in pairs if by and by[0] == _variable(each)}
            case ast.BinOp() if shift := _shift(node):
                found.offsets.add(shift)
            case ast.Subscript(_, index):
                found.offsets |= {(_variable(each), 0) for each in _items(index)}
            case ast.Call(args=given):
                found.calls.append((callee_of(node), list(map(_variable, given))))
    return found


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]


def _shift(node: ast.AST) -> tuple[str, int] | None:
    match node:
        case ast.BinOp(left, ast.Sub() | ast.Add() as op, ast.Constant(1)):
            return _variable(left), -1 if isinstance(op, ast.Sub) else 1
    return None


def _variable(node: ast.AST) -> str:
    """Its name, in `x`, `self.x` or `int(x)`. Empty for anything else."""
    match node:
        case ast.Name() | ast.Attribute():
            return last_name(node)
        case ast.Call(ast.Name("int"), [given]):
            return _variable(given)
    return ""
