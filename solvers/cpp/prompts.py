"""Finds where a C++ program asks for a row and a column."""

from collections.abc import Collection

from pycparser import c_ast

from solvers.c import prompts
from solvers.c.errors import Node, line_of
from solvers.c.parsing import walk
from solvers.c.prompts import Scans


def scans_in(tree: Node, number_reads: Collection[Node]) -> Scans:
    """`number_reads` has each `>>` that reads a whole number."""
    reader, nodes = _Reader(number_reads), list(walk(tree)) if number_reads else []
    inner = {node.left for node in nodes if _is(">>", node)}
    spaced = (node for node in nodes if node not in inner and reader.count(node) == 2)
    return prompts.scans_in(tree, reader)._replace(spaced=frozenset(map(line_of, spaced)))


def _is(sign: str, node: Node) -> bool:
    return isinstance(node, c_ast.BinaryOp) and node.op == sign


class _Reader(prompts.Reader):
    def __init__(self, number_reads: Collection[Node]) -> None:
        self._number_reads = number_reads

    def count(self, node: Node) -> int:
        """Of the whole numbers that a chain of `>>` reads, or 0 if it reads anything else."""
        count = 0
        while node in self._number_reads:
            count, node = count + 1, node.left
        return 0 if _is(">>", node) else count

    def is_between(self, statement: Node) -> bool:
        return _is("<<", statement) or super().is_between(statement)

    def reads_one(self, call: Node) -> bool:
        return self.count(call) == 1 or super().reads_one(call)

    def targets(self, node: Node) -> list[Node]:
        found: list[Node] = []
        while node in self._number_reads:
            found, node = [node.right, *found], node.left
        return found or super().targets(node)
