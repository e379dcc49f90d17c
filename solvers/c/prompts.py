"""Finds where a program asks for a row and a column, and how it counts them."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pycparser import c_ast

from solvers.c.errors import Node, line_of
from solvers.c.parsing import walk
from solvers.c.scopes import params_of
from solvers.c.showing.paths import arguments_of, callee_of
from solvers.tracing.numbering import NumberUsage, counts_from_one

_ONE_NUMBER = re.compile(r'"\s*%[hl]*[diu](%\*c)?"')
_BETWEEN = frozenset({"printf", "printf_s", "puts", "fflush", "rewind", "getchar"})
"""What may come between the two."""
_MAX_SCANS_A_FUNCTION = 20
"""Each costs a pass over the rest of its function."""
_SIGNS = {"-": -1, "+": 1}


class Scans(NamedTuple):
    """Lines that read input."""

    paired: frozenset[int]
    """Those that read one whole number, as the next one does."""
    from_one: frozenset[int]
    """Those whose numbers have 1 taken off before they are used."""
    spaced: frozenset[int] = frozenset()
    """Those that read two whole numbers, where there is no format to say so."""


class Reader:
    """Knows how a language reads its input."""

    def is_between(self, statement: Node) -> bool:
        match _call_in(statement):
            case c_ast.FuncCall(name=c_ast.ID(name=name)):
                return name in _BETWEEN
            case call:
                return call is None or isinstance(call, c_ast.Constant)

    def reads_one(self, call: Node) -> bool:
        match call:
            case c_ast.FuncCall(
                name=c_ast.ID(name="scanf" | "scanf_s"),
                args=c_ast.ExprList(exprs=[c_ast.Constant(value=template), _]),
            ):
                return bool(_ONE_NUMBER.fullmatch(template))
        return False

    def targets(self, node: Node) -> list[Node]:
        """What it may read into."""
        return arguments_of(node) if callee_of(node) in {"scanf", "scanf_s"} else []


def scans_in(tree: Node, reader: Reader | None = None) -> Scans:
    reader = reader or Reader()
    return Scans(_paired(tree, reader), frozenset(_from_one(tree, reader)))


def _paired(tree: Node, reader: Reader) -> frozenset[int]:
    lines = set()
    for node in walk(tree):
        block = getattr(node, "block_items", None) or getattr(node, "stmts", None) or ()
        calls = [_call_in(each) for each in block if not reader.is_between(each)]
        is_second = False
        for first, second in pairwise(calls):
            is_second = not is_second and reader.reads_one(first) and reader.reads_one(second)
            if is_second:
                lines.add(line_of(first))
    return frozenset(lines)


def _call_in(statement: Node) -> Node:
    """Visual Studio's warnings lead students to keep scanf's result, or to cast it away."""
    match statement:
        case c_ast.Cast(expr=call) | c_ast.Assignment(rvalue=call) | c_ast.Decl(init=call):
            return call
    return statement


def _from_one(tree: Node, reader: Reader) -> Iterator[int]:
    definitions = [node for node in tree.ext if isinstance(node, c_ast.FuncDef)]
    bodies = [list(walk(each.body)) for each in definitions]
    functions: dict[str, NumberUsage] = {}
    for nodes in bodies:
        scans = [node for node in nodes if reader.targets(node)]
        for scan in scans[:_MAX_SCANS_A_FUNCTION]:
            functions = functions or {
                each.decl.name: _usage(body, params_of(each.decl.type))
                for each, body in zip(definitions, bodies, strict=True)
            }
            after = _usage(
                [node for node in nodes if node.coord and line_of(node) >= line_of(scan)]
            )
            if counts_from_one(map(_variable, reader.targets(scan)), after, functions):
                yield line_of(scan)


def _usage(nodes: list[Node], params: Iterable[Node] = ()) -> NumberUsage:
    found = NumberUsage([getattr(param, "name", None) or "" for param in params])
    loop_steps = {node.next for node in nodes if isinstance(node, c_ast.For)}
    for node in nodes:
        match node:
            case c_ast.UnaryOp(op="--" | "p--" | "++" | "p++") if node not in loop_steps:
                found.changes.add((_variable(node.expr), _SIGNS[node.op[-1]]))
            case c_ast.Assignment(op="-=" | "+=", rvalue=c_ast.Constant(value="1")):
                found.changes.add((_variable(node.lvalue), _SIGNS[node.op[0]]))
            case c_ast.Assignment(op="=") if shift := _shift(node.rvalue):
                found.changes |= {shift} if shift[0] == _variable(node.lvalue) else set()
            case c_ast.BinaryOp() if shift := _shift(node):
                found.offsets.add(shift)
            case c_ast.ArrayRef():
                found.offsets.add((_variable(node.subscript), 0))
            case c_ast.FuncCall():
                found.calls.append((callee_of(node), list(map(_variable, node.args or ()))))
    return found


def _shift(node: Node) -> tuple[str, int] | None:
    match node:
        case c_ast.BinaryOp(op="-" | "+", right=c_ast.Constant(value="1")):
            return _variable(node.left), _SIGNS[node.op]
    return None


def _variable(node: Node) -> str:
    """Its name, however it is reached: `x`, `&x`, `*x` or `p.x`. Empty for anything else."""
    match node:
        case c_ast.ID(name=name) | c_ast.StructRef(field=c_ast.ID(name=name)):
            return str(name)
        case c_ast.UnaryOp(op="&" | "*"):
            return _variable(node.expr)
    return ""
