"""Finds a hand-made memo: an array in which a recursive function keeps its results by its
arguments, and which it tests so as to return one without working it out again."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from pycparser import c_ast

from solvers.c.errors import Node
from solvers.c.parsing import walk
from solvers.c.scopes import params_of
from solvers.c.showing.paths import arguments_of, callee_of, indexed, path_of, target_of


@dataclass(frozen=True)
class Memo:
    name: str
    returns: frozenset[Node]
    """The statements that return an entry, and are a hit if no work has come before."""
    work: frozenset[Node]
    """The recursive calls, the targets of stores into the memo, and the branches that hold them."""


def memo_of(definition: Node, recursing: Set[str]) -> Memo | None:
    if definition.decl.name not in recursing:
        return None
    nodes = list(walk(definition.body))
    targets = [target for node in nodes if (target := target_of(node))]
    params = {getattr(param, "name", "") for param in params_of(definition.decl.type)}
    fixed = params - set(map(path_of, targets))
    calls = [node for node in nodes if callee_of(node) in recursing]
    for node in nodes:
        if not (isinstance(node, c_ast.Return) and isinstance(node.expr, c_ast.ArrayRef)):
            continue
        name, subscripts = indexed(node.expr)
        if not (name and _is_key(subscripts, fixed, nodes)):
            continue
        entry = repr(node.expr)
        # A search that goes on to what the entry holds, as union-find does, has no memo.
        is_followed = any(_has(each, entry) for call in calls for each in arguments_of(call))
        if is_followed or not _keeps_results(nodes, entry, calls):
            continue
        work = {*calls, *(target for target in targets if indexed(target)[0] == name)}
        guards = _Guards(node.expr, targets, work)
        for block in (each for each in nodes if isinstance(each, c_ast.Compound | c_ast.If)):
            guards.read(block)
        if guards.returns:
            return Memo(name, frozenset(guards.returns), frozenset(work | guards.computing))
    return None


class _Guards:
    """The tests of whether an entry is there, and the returns that they lead to when it is."""

    def __init__(self, entry: Node, targets: list[Node], work: Set[Node]) -> None:
        self._entry, self._work = entry, work
        key = repr(indexed(entry)[1])
        self._signs = {repr(each) for each in targets if repr(indexed(each)[1]) == key}
        """The entry, and any flag that the function sets at its place in another array."""
        self.returns: set[Node] = set()
        self.computing: set[Node] = set()
        """The branches that work the entry out."""

    def read(self, parent: Node) -> None:
        statements = list(parent)
        for number, node in enumerate(statements):
            if not (isinstance(node, c_ast.If) and self._asks(node.cond)):
                continue
            branches = {each for each in (node.iftrue, node.iffalse) if each}
            computing = {each for each in branches if not self._work.isdisjoint(walk(each))}
            self.computing |= computing
            early = self._returns_in(branches - computing)
            is_block = isinstance(parent, c_ast.Compound)
            following = statements[number + 1 :] if computing and is_block else []
            self.returns |= early or self._returns_in(following)

    def _returns_in(self, statements: Iterable[Node]) -> set[Node]:
        found = (each for node in statements for each in walk(node))
        returns = (each for each in found if isinstance(each, c_ast.Return))
        entries = (each for each in returns if isinstance(each.expr, c_ast.ArrayRef))
        return {each for each in entries if repr(each.expr) == repr(self._entry)}

    def _asks(self, test: Node) -> bool:
        """Whether it compares the entry or its flag to a constant."""
        match test:
            case c_ast.UnaryOp(op="!" | "~"):
                return self._asks(test.expr)
            case c_ast.BinaryOp(op="&&" | "||"):
                return self._asks(test.left) or self._asks(test.right)
            case c_ast.BinaryOp():
                sides = ((test.left, test.right), (test.right, test.left))
                return any(self._asks(one) and _is_constant(other) for one, other in sides)
        return isinstance(test, c_ast.ArrayRef) and repr(test) in self._signs


def _is_key(subscripts: list[Node], fixed: Set[str], nodes: list[Node]) -> bool:
    """Whether they are plain arithmetic that depends on the arguments, and cannot change."""
    parts = [each for subscript in subscripts for each in walk(subscript)]
    names = {each.name for each in parts if isinstance(each, c_ast.ID)}
    others = {node.name for node in nodes if isinstance(node, c_ast.Decl)}
    others |= {path_of(target_of(node)) for node in nodes}
    is_plain = all(isinstance(each, c_ast.ID | c_ast.Constant | c_ast.BinaryOp) for each in parts)
    return is_plain and bool(names & fixed) and not names & others


def _has(node: Node, entry: str) -> bool:
    return any(isinstance(each, c_ast.ArrayRef) and repr(each) == entry for each in walk(node))


def _keeps_results(nodes: list[Node], entry: str, calls: list[Node]) -> bool:
    """Whether something that comes of a recursive call is stored in the entry."""
    flows = [(node.name, node.init) for node in nodes if isinstance(node, c_ast.Decl) and node.init]
    stores = [node for node in nodes if isinstance(node, c_ast.Assignment)]
    flows += [(path_of(node.lvalue), node.rvalue) for node in stores]
    results: set[str] = set()

    def is_result(value: Node) -> bool:
        return any(each in calls or path_of(each) in results for each in walk(value))

    while more := {name for name, value in flows if name and is_result(value)} - results:
        results |= more
    values = [node.rvalue for node in stores if repr(node.lvalue) == entry]
    # `if (solve(i + 1)) return memo[i] = 1;` keeps a result too.
    returned = [node.expr for node in nodes if isinstance(node, c_ast.Return)]
    is_returned = any(node in returned and repr(node.lvalue) == entry for node in stores)
    return is_returned or any(map(is_result, values))


def _is_constant(node: Node) -> bool:
    return not any(
        isinstance(each, c_ast.FuncCall) or (isinstance(each, c_ast.ID) and not each.name.isupper())
        for each in walk(node)
    )
