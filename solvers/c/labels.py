"""Finds the places in a function that are jumped to: labels, and cases inside other statements.

Python has no goto. A jump sets `_sought` to its label's number, leaves every loop, and starts the
function again. While `_sought` is set, only the statements that hold that label are entered."""

from itertools import count

from pycparser import c_ast

from solvers.c.errors import CodeError, Node, line_of
from solvers.c.parsing import walk
from solvers.i18n import translatable


class Labels:
    def __init__(self, body: Node) -> None:
        gotos = [node for node in walk(body) if isinstance(node, c_ast.Goto)]
        self.has_goto = bool(gotos)
        self.by_name: dict[str, int] = {}
        self._sought = {goto.name for goto in gotos}
        self._numbers: dict[Node, int] = {}
        self._within: dict[Node, list[Node]] = {}
        self._next = count(1)
        for case in filter(_is_case, self._collect(body)):
            raise CodeError(line_of(case), translatable("This case is not inside a switch."))
        self.has_any = bool(self._numbers)
        for goto in reversed(gotos):
            if goto.name not in self.by_name:
                text = translatable("This function has no label {name}.")
                raise CodeError(line_of(goto), text, name=goto.name)

    def number_of(self, node: Node) -> int | None:
        return self._numbers.get(node)

    def within(self, *nodes: Node) -> tuple[int, ...]:
        """The numbers of the places in these statements that are jumped to from outside them."""
        return tuple(self._numbers[each] for node in nodes for each in self._within.get(node, ()))

    def cases_within(self, nodes: list[Node]) -> list[Node]:
        return [each for node in nodes for each in self._within.get(node, ()) if _is_case(each)]

    def _collect(self, node: Node) -> list[Node]:
        if isinstance(node, c_ast.Switch):
            parts = [each for _, statements in arms_of(node) for each in statements]
            found = [each for part in parts for each in self._collect(part) if not _is_case(each)]
        else:
            found = [each for part in _statements_in(node) for each in self._collect(part)]
        if _is_case(node) or (isinstance(node, c_ast.Label) and node.name in self._sought):
            number = self._numbers[node] = next(self._next)
            if not _is_case(node) and self.by_name.setdefault(node.name, number) != number:
                text = translatable("{name} is declared twice.")
                raise CodeError(line_of(node), text, name=node.name)
            found.append(node)
        if found:
            self._within[node] = found
        return found


def arms_of(switch: Node) -> list[tuple[Node | None, list[Node]]]:
    """Each case with its statements, after those that come before any case."""
    body = switch.stmt
    arms: list[tuple[Node | None, list[Node]]] = [(None, [])]
    for item in (body.block_items or []) if isinstance(body, c_ast.Compound) else [body]:
        if _is_case(item):
            arms.append((item, list(item.stmts or ())))
        else:
            arms[-1][1].append(item)
    return arms


def _is_case(node: Node) -> bool:
    return isinstance(node, c_ast.Case | c_ast.Default)


def _statements_in(node: Node) -> list[Node]:
    match node:
        case c_ast.Compound():
            return list(node.block_items or ())
        case c_ast.Case() | c_ast.Default():
            return list(node.stmts or ())
        case c_ast.If():
            return [each for each in (node.iftrue, node.iffalse) if each]
        case c_ast.For() | c_ast.While() | c_ast.DoWhile() | c_ast.Label():
            return [node.stmt]
    return []
