"""Finds a hand-made memo: an array in which a recursive function keeps its results by its
arguments, and which it tests so as to return one without working it out again."""

from collections.abc import Set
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
    """The statements that return an entry. One is a hit if no work has been done before it."""
    work: frozenset[Node]
    """The recursive calls, and the targets of the stores into the memo."""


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
        returns = frozenset(_guarded_returns(definition.body, node.expr, False))
        if returns and not is_followed and _keeps_results(nodes, entry, calls):
            stores = (target for target in targets if indexed(target)[0] == name)
            return Memo(name, returns, frozenset([*calls, *stores]))
    return None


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


def _guarded_returns(node: Node, entry: Node, is_guarded: bool) -> list[Node]:
    """Those that return the entry, within or after a test of whether it is there."""
    match node:
        case c_ast.Return():
            return [node] * (is_guarded and repr(node.expr) == repr(entry))
        case c_ast.If():
            is_guarded = is_guarded or _asks_for(node.cond, entry)
            branches = (node.iftrue, node.iffalse)
            return [
                found for each in branches for found in _guarded_returns(each, entry, is_guarded)
            ]
        case c_ast.Compound():
            found = []
            for each in node.block_items or ():
                found += _guarded_returns(each, entry, is_guarded)
                is_guarded |= isinstance(each, c_ast.If) and _asks_for(each.cond, entry)
            return found
    return []


def _asks_for(test: Node, entry: Node) -> bool:
    """Whether it compares the entry, or a flag at its place in another array, to a constant."""
    match test:
        case c_ast.UnaryOp(op="!" | "~"):
            return _asks_for(test.expr, entry)
        case c_ast.BinaryOp(op="&&" | "||"):
            return _asks_for(test.left, entry) or _asks_for(test.right, entry)
        case c_ast.BinaryOp():
            sides = ((test.left, test.right), (test.right, test.left))
            return any(_asks_for(one, entry) and _is_constant(other) for one, other in sides)
    return isinstance(test, c_ast.ArrayRef) and repr(indexed(test)[1]) == repr(indexed(entry)[1])


def _is_constant(node: Node) -> bool:
    return not any(
        isinstance(each, c_ast.FuncCall) or (isinstance(each, c_ast.ID) and not each.name.isupper())
        for each in walk(node)
    )
