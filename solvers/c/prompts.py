"""Finds where a program asks for two whole numbers with a scanf each, as for a row and a column."""

import re
from itertools import pairwise

from pycparser import c_ast

from solvers.c.errors import Node, line_of
from solvers.c.parsing import walk

_ONE_NUMBER = re.compile(r'"\s*%[hl]*[diu](%\*c)?"')
_BETWEEN = frozenset({"printf", "printf_s", "puts", "fflush", "rewind", "getchar"})
"""What may come between the two."""


def paired_scans(tree: Node) -> frozenset[int]:
    """The line of the first of each pair."""
    lines = set()
    for node in walk(tree):
        block = getattr(node, "block_items", None) or getattr(node, "stmts", None) or ()
        calls = [_call_in(each) for each in block if not _is_between(each)]
        is_second = False
        for first, second in pairwise(calls):
            is_second = not is_second and _scans_one(first) and _scans_one(second)
            if is_second:
                lines.add(line_of(first))
    return frozenset(lines)


def _call_in(statement: Node) -> Node:
    """Visual Studio's warnings lead students to keep scanf's result, or to cast it away."""
    match statement:
        case c_ast.Cast(expr=call) | c_ast.Assignment(rvalue=call) | c_ast.Decl(init=call):
            return call
    return statement


def _is_between(statement: Node) -> bool:
    match _call_in(statement):
        case c_ast.FuncCall(name=c_ast.ID(name=name)):
            return name in _BETWEEN
        case call:
            return call is None or isinstance(call, c_ast.Constant)


def _scans_one(call: Node) -> bool:
    match call:
        case c_ast.FuncCall(
            name=c_ast.ID(name="scanf" | "scanf_s"),
            args=c_ast.ExprList(exprs=[c_ast.Constant(value=template), _]),
        ):
            return bool(_ONE_NUMBER.fullmatch(template))
    return False
