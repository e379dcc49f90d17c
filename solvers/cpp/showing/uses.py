"""Works out which of a program's containers may be boards."""

import re
from collections.abc import Iterator, Set

from pycparser import c_ast

from solvers.c.errors import Node
from solvers.c.parsing import walk
from solvers.c.showing import uses
from solvers.c.showing.paths import arguments_of, indexed
from solvers.cpp.showing.memos import memo_of

_ADDING = frozenset({"push_back", "emplace_back", "insert", "push"})
_GRAPH_NAMES = re.compile(r"(?i)adj.*|graph|edges|neighbou?rs|children")


class ContainerUses(uses.ArrayUses):
    """A member, or a variable that a lambda captures, is known by its own name alone."""

    def __init__(self, definitions: list[Node], recursing: Set[str]) -> None:
        super().__init__(definitions, recursing, memo_of)
        self.recursing = recursing
        reached = uses.reached_from(recursing, self.usages)
        working = [each for each in definitions if each.decl.name in reached]
        grown = self._all(name for each in working for name in self._grown_in(each))
        self._no_grids = self._bare(self._tables | grown)
        self._grids = self._bare(
            self._all(name for each in working or definitions for name in self._cells_in(each))
        )

    def may_be_grid(self, function: str, variable: str) -> bool:
        """Whether the recursion looks at its cells, and keeps no results, edges or memo in it."""
        last = variable.rpartition(".")[2]
        names = {self._name(function, variable), ("", last)}
        is_other = names & self._no_grids or _GRAPH_NAMES.fullmatch(last)
        return bool(names & self._grids) and not is_other

    def use_of(self, function: str, variable: str) -> str | None:
        return "memo" if ("", variable) in self._memo_names else super().use_of(function, variable)

    @staticmethod
    def _bare(names: set[tuple[str, str]]) -> set[tuple[str, str]]:
        return {("", name.rpartition(".")[2]) if "." in name else (f, name) for f, name in names}

    def _grown_in(self, definition: Node) -> Iterator[tuple[str, str]]:
        for node in walk(definition.body):
            match node:
                case c_ast.FuncCall(name=c_ast.StructRef(name=whole, field=c_ast.ID(name=method))):
                    if method in _ADDING:
                        yield self._name(definition.decl.name, indexed(whole)[0])

    def _cells_in(self, definition: Node) -> Iterator[tuple[str, str]]:
        """A list of steps or of edges has its columns named by constants."""
        for node in walk(definition.body):
            cell = _subscript(node)
            if cell and not isinstance(cell[1], c_ast.Constant) and (row := _subscript(cell[0])):
                yield self._name(definition.decl.name, indexed(row[0])[0])


def _subscript(node: Node) -> tuple[Node, Node] | None:
    """The container and the index of `a[i]` or `a.at(i)`."""
    match node:
        case c_ast.ArrayRef():
            return node.name, node.subscript
        case c_ast.FuncCall(name=c_ast.StructRef(field=c_ast.ID(name="at"))) if node.args:
            return node.name.name, arguments_of(node)[0]
    return None
