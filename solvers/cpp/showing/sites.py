"""Waiting work in C++, where an operator of a class is a call, with a call's order of operands."""

import re

from pycparser import c_ast

from solvers.c.errors import Node
from solvers.c.kinds import Kind
from solvers.c.parsing import walk
from solvers.c.showing import sites
from solvers.cpp.kinds import Object


class Sites(sites.Sites):
    def _earlier(self, inner: Node, outer: Node) -> list[Node]:
        match outer:
            case c_ast.FuncCall(name=c_ast.StructRef(name=whole)) if inner is outer.args:
                return [whole] * _has_call(whole)
            case c_ast.InitList():
                return list(filter(_has_call, outer.exprs[: outer.exprs.index(inner)]))
        return super()._earlier(inner, outer)

    def _is_worth_keeping(self, node: Node) -> bool:
        kind = getattr(self._values.get(node), "kind", None)
        if isinstance(kind, Object):
            return kind.owns and isinstance(getattr(kind, "of", None), Kind) and _has_call(node)
        return super()._is_worth_keeping(node)

    def _kept_at(self, found: re.Match[str]) -> str:
        """Overloading decides the order only as the code is written. The code runs from left to
        right, so a value is known only if it is kept further left."""
        node, _, text = self._later[int(found[1])]
        is_kept = f"({self._keepers[node]} := " in found.string[: found.start()]
        if is_kept and self._is_worth_keeping(node):
            return super()._kept_at(found)
        stream = node
        while isinstance(stream, c_ast.BinaryOp) and stream.op == "<<":
            stream = stream.left
        # What has been printed no longer waits.
        return repr(stream.name) if getattr(stream, "name", "") in ("cout", "cerr") else text


def _has_call(node: Node) -> bool:
    """Of one of the program's own functions."""
    return any(getattr(each, "callee", "") for each in walk(node))
