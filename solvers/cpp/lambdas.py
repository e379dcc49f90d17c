"""Translates a lambda."""

from typing import TYPE_CHECKING

from solvers.c.errors import Node, unsupported
from solvers.cpp.operands import Operand

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


def closure(_ex: "Expressions", node: Node) -> Operand:
    raise unsupported(node, "[…](…) {…}")
