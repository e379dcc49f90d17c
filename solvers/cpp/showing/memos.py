"""Finds a memo that is kept in a map, by reading each use of the map as that of an array."""

from collections.abc import Set
from copy import copy
from functools import reduce

from pycparser import c_ast

from solvers.c.errors import Node
from solvers.c.parsing import walk
from solvers.c.showing import memos
from solvers.c.showing.memos import Memo
from solvers.c.showing.paths import arguments_of, callee_of, path_of, target_of
from solvers.cpp.syntax.nodes import RangeFor

_ASKING = frozenset({"at", "count", "contains", "find"})
_STORING = frozenset({"insert", "emplace", "try_emplace", "insert_or_assign"})
_ADDING = frozenset({"push_back", "emplace_back", "insert"})


def memo_of(definition: Node, recursing: Set[str]) -> Memo | None:
    if definition.decl.name not in recursing:
        return None
    reading = _AsArrays(definition.body, recursing)
    (rewritten := copy(definition)).body = reading.of(definition.body)
    if not (memo := memos.memo_of(rewritten, recursing)):
        return None
    returns, work = (
        frozenset(reading.originals.get(node, node) for node in nodes)
        for nodes in (memo.returns, memo.work)
    )
    return Memo(memo.name, returns, work)


class _AsArrays:
    """Copies a body, with `m[key]` for each way to ask for an entry or to read it, and
    `m[key] = value` for each way to store one."""

    def __init__(self, body: Node, recursing: Set[str]) -> None:
        nodes = list(walk(body))
        changed = {path_of(target_of(node)) for node in nodes}
        declared = [node for node in nodes if isinstance(node, c_ast.Decl) and node.name]
        names = [node.name for node in declared]
        self._fixed = {
            node.name: node.init
            for node in declared
            if node.init and node.name not in changed and names.count(node.name) == 1
        }
        """The locals that stand for their initialisers, such as a key or what `find` gave."""
        self._recursing = recursing
        self.originals: dict[Node, Node] = {}

    def of(self, node: Node) -> Node:
        made = self._rewritten(node) or self._copied(node)
        self.originals[made] = node
        return made

    def _rewritten(self, node: Node) -> Node | None:
        match node:
            case c_ast.ArrayRef():
                return self._entry(node.name, node.subscript)
            case c_ast.BinaryOp(op="==" | "!="):
                sides = ((node.left, node.right), (node.right, node.left))
                return next((self._found(a) for a, b in sides if _method_of(b) == "end"), None)
            case c_ast.StructRef(field=c_ast.ID(name="second")):
                is_starred = isinstance(node.name, c_ast.UnaryOp) and node.name.op == "*"
                return self._found(node.name.expr if is_starred else node.name)
        method = _method_of(node)
        given = arguments_of(node) if method else []
        if method in _ASKING and len(given) == 1:
            return self._entry(node.name.name, given[0])
        if method in _STORING and len(pair := _parts_of(given)) == 2:
            self.originals[entry := self._entry(node.name.name, pair[0])] = node
            return c_ast.Assignment("=", entry, self.of(pair[1]))
        if method in _ADDING and given:
            # A memo may keep a list that is built up from the results of calls.
            added = c_ast.ExprList(list(map(self.of, given)))
            return c_ast.Assignment("+=", self.of(node.name.name), added)
        return None

    def _found(self, iterator: Node) -> Node | None:
        call = self._fixed.get(path_of(iterator), iterator)
        return self._rewritten(call) if _method_of(call) == "find" else None

    def _entry(self, container: Node, key: Node) -> Node:
        """The key becomes a sum of its text and the variables that it depends on."""
        if any(callee_of(each) in self._recursing for each in walk(key)):
            return c_ast.ArrayRef(self.of(container), self.of(key))
        terms = [c_ast.Constant("string", repr(key)), *map(c_ast.ID, self._sources(key, set()))]
        whole = reduce(lambda a, b: c_ast.BinaryOp("+", a, b), terms)
        return c_ast.ArrayRef(self.of(container), whole)

    def _sources(self, key: Node, seen: set[str]) -> list[str]:
        found: list[str] = []
        for node in walk(key):
            if isinstance(node, c_ast.ID) and node.name not in seen:
                seen.add(node.name)
                init = self._fixed.get(node.name)
                found += self._sources(init, seen) if init else [node.name]
        return found

    def _copied(self, node: Node) -> Node:
        made = copy(node)
        # C++'s own nodes give their children no names, and keep them as they are.
        for name in {name.partition("[")[0] for name, _ in node.children()} - {""}:
            held = getattr(node, name)
            setattr(made, name, list(map(self.of, held)) if type(held) is list else self.of(held))
        if isinstance(made, RangeFor) and isinstance(made.init, c_ast.Decl):
            made.init.init = made.cond
        return made


def _method_of(node: Node) -> str:
    is_method = isinstance(node, c_ast.FuncCall) and isinstance(node.name, c_ast.StructRef)
    return str(node.name.field.name) if is_method and not callee_of(node) else ""


def _parts_of(given: list[Node]) -> list[Node]:
    """Of `(key, value)`, `({key, value})` and `(make_pair(key, value))`."""
    match given:
        case [c_ast.InitList(exprs=parts)]:
            return list(parts)
        case [c_ast.FuncCall() as call] if callee_of(call) == "make_pair":
            return arguments_of(call)
    return given
