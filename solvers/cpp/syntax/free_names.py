"""Finds the names that a lambda uses and does not declare, which are those it may capture."""

from collections.abc import Iterator

from pycparser import c_ast

from solvers.c.errors import Node
from solvers.c.scopes import params_of
from solvers.cpp.syntax import nodes


def free_names(definition: Node) -> list[str]:
    """In the order of their first use."""
    declared = {each.name for each in params_of(definition.decl.type)}
    return list(dict.fromkeys(_free(definition.body, declared)))


def _free(node: Node, declared: set[str]) -> Iterator[str]:
    """Adds to `declared` what the node declares for the statements after it."""
    parts = [*node, *getattr(node, "arguments", ())]
    match node:
        case c_ast.ID() if node.name not in declared and not getattr(node, "is_std", False):
            yield node.name
        case c_ast.StructRef():
            parts = [node.name]
        case c_ast.Decl():
            declared.add(node.name)
        case nodes.Bindings():
            declared.update(node.names)
        case nodes.RangeFor():
            parts, declared = [node.cond, node.init, node.stmt], set(declared)
        case c_ast.Compound() | c_ast.For():
            declared = set(declared)
        case nodes.Lambda():
            own = [name for name, _, _ in node.captures]
            inner = [
                name for name in free_names(node.definition) if node.default and name not in own
            ]
            parts = [
                *(init or c_ast.ID(name) for name, _, init in node.captures),
                *map(c_ast.ID, inner),
            ]
    for part in parts:
        yield from _free(part, declared)
