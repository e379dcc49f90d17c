"""Works out which variables are places in which arrays, and which count an array's items."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pycparser import c_ast

from solvers.c.errors import Node
from solvers.c.parsing import walk
from solvers.c.scopes import params_of
from solvers.c.showing.paths import STEPS, arguments_of, callee_of, path_of

_LENGTH = re.compile(r"(?i)[nm]\d?|.*(size|len|length|count|sz)\d?|num")
_MAX_ROUNDS = 8

_Pair = tuple[str, str]
"""An array and a variable."""


@dataclass
class ArrayUsage:
    """One function's."""

    params: list[str]
    own: set[str]
    """Its parameters and locals."""
    places: set[_Pair] = field(default_factory=set)
    lengths: dict[str, str] = field(default_factory=dict)
    walked: set[str] = field(default_factory=set)
    """The arrays and pointers that it indexes, follows or moves."""
    flows: list[tuple[str, str]] = field(default_factory=list)
    """If the first is a place in an array, so is the second."""
    calls: list[tuple[str, list[Node]]] = field(default_factory=list)

    def indexes(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        def order(name: str) -> tuple[int, str]:
            return [*self.params, name].index(name), name

        found: dict[str, list[str]] = {}
        # A trace has room for only so many arrays, so its own come before the globals.
        pairs = self.places - set(self.lengths.items())
        for array, name in sorted(pairs, key=lambda pair: (_root(pair[0]) not in self.own, pair)):
            found.setdefault(array, []).append(name)
        return tuple((array, tuple(sorted(names, key=order))) for array, names in found.items())


def usages_in(definitions: list[Node]) -> dict[str, ArrayUsage]:
    usages = {each.decl.name: _usage(each) for each in definitions}
    # A global stack's top is a place in it, whichever function is running.
    shared = {
        pair
        for usage in usages.values()
        for pair in usage.places
        if not usage.own & set(map(_root, pair))
    }
    for usage in usages.values():
        usage.places |= {pair for pair in shared if not usage.own & set(map(_root, pair))}
    for _ in range(_MAX_ROUNDS):
        before = _size(usages)
        for usage in usages.values():
            usage.places |= {
                (a, to) for a, name in usage.places for n, to in usage.flows if n == name
            }
            for callee, given in usage.calls:
                if callee in usages:
                    _pass_between(usage, usages[callee], given)
        if _size(usages) == before:
            break
    return usages


def _size(usages: dict[str, ArrayUsage]) -> int:
    return sum(len(each.places) + len(each.lengths) + len(each.walked) for each in usages.values())


def _root(path: str) -> str:
    return path.partition(".")[0]


def _pass_between(caller: ArrayUsage, callee: ArrayUsage, given: list[Node]) -> None:
    """What holds of the arguments holds of the parameters, and the other way round."""
    pairs = list(zip(callee.params, given, strict=False))
    arrays = {p: path_of(a.expr if _is_address(a) else a) for p, a in pairs}
    places = {param: _place_in(argument) for param, argument in pairs}

    def outside(path: str, names: dict[str, str]) -> str:
        root, dot, rest = path.partition(".")
        if root not in callee.own:
            return "" if root in caller.own else path
        outer = (arrays if dot else names).get(root, "")
        return outer and outer + dot + rest

    for array, name in callee.places - set(callee.lengths.items()):
        if all(pair := (outside(array, arrays), outside(name, places))):
            caller.places.add(pair)
    for array, name in caller.places - set(caller.lengths.items()):
        inner = [param for param, argument in pairs if path_of(argument) == array]
        inner += [array] * (_root(array) not in caller.own | callee.own)
        callee.places |= {(a, p) for a in inner for p in places if places[p] == name}
    exact = {param: path_of(argument) for param, argument in pairs}
    for array, name in list(callee.lengths.items()):
        if exact.get(array) in caller.params and exact.get(name) in caller.params:
            caller.lengths.setdefault(exact[array], exact[name])
    caller.walked |= {exact[param] for param in exact if param in callee.walked}


def _is_address(node: Node) -> bool:
    return isinstance(node, c_ast.UnaryOp) and node.op == "&"


def _usage(definition: Node) -> ArrayUsage:
    params, nodes = params_of(definition.decl.type), list(walk(definition.body))
    declared = [*params, *(node for node in nodes if isinstance(node, c_ast.Decl))]
    usage = ArrayUsage([each.name or "" for each in params], {each.name for each in declared})
    pointers = {
        each.name
        for each in declared
        if isinstance(getattr(each, "type", None), c_ast.PtrDecl | c_ast.ArrayDecl)
    }
    for node in nodes:
        match node:
            case c_ast.ArrayRef() if array := path_of(node.name):
                usage.walked.add(array)
                usage.places.add((array, _place_in(node.subscript)))
            case c_ast.BinaryOp(op="+") if (array := path_of(node.left)) in pointers:
                usage.walked.add(array)
                usage.places.add((array, _place_in(node.right)))
            case c_ast.UnaryOp() if node.op == "*" or node.op in STEPS:
                usage.walked.add(path_of(node.expr))
            case c_ast.Decl() if node.init:
                usage.flows += _flows(node.name, node.init)
            case c_ast.Assignment(op="="):
                usage.flows += _flows(path_of(node.lvalue), node.rvalue)
            case c_ast.BinaryOp(op="<" | "<=" | ">" | ">=" | "=="):
                sides = path_of(node.left), path_of(node.right)
                usage.flows += [
                    (one, other)
                    for one, other in (sides, sides[::-1])
                    if other in usage.params and not _LENGTH.fullmatch(other)
                ]
            case c_ast.FuncCall():
                usage.calls.append((callee_of(node), arguments_of(node)))
    usage.places = {pair for pair in usage.places if pair[1]}
    usage.flows = [flow for flow in usage.flows if all(flow)]
    for array in (name for name in usage.params if name in pointers):
        counts = (name for name in usage.params if _LENGTH.fullmatch(name) and name not in pointers)
        for name in counts:
            if _counts(usage, nodes, (array, name), definition.decl.name):
                usage.lengths.setdefault(array, name)
    return usage


def _place_in(node: Node) -> str:
    """The variable of `i`, `i + 1` or `i++`."""
    match node:
        case c_ast.BinaryOp(op="+" | "-", right=c_ast.Constant(value="1")):
            return path_of(node.left)
        case c_ast.UnaryOp() if node.op in STEPS:
            return path_of(node.expr)
    return path_of(node)


def _flows(target: str, value: Node) -> Iterator[tuple[str, str]]:
    """A place is set from another, or from the two ends that it is the middle of."""
    if (source := _place_in(value)) and not _LENGTH.fullmatch(source):
        yield target, source
    if ends := _ends_of(value):
        trio = (target, *ends)
        yield from ((one, other) for one in trio for other in trio if one != other)


def _ends_of(value: Node) -> tuple[str, str] | None:
    """Of `(lo + hi) / 2` or `lo + (hi - lo) / 2`."""
    is_offset = isinstance(value, c_ast.BinaryOp) and value.op == "+"
    match value.right if is_offset else value:
        case c_ast.BinaryOp(
            op="/" | ">>" as op, left=c_ast.BinaryOp() as both, right=c_ast.Constant(value=by)
        ) if (op, by) in {("/", "2"), (">>", "1")} and both.op == "+-"[is_offset]:
            return path_of(both.left), path_of(both.right)
    return None


def _counts(usage: ArrayUsage, nodes: list[Node], pair: _Pair, function: str) -> bool:
    """Whether the variable is used as the array's length, and never as its last place."""
    array, name = pair
    places = {each for own, each in usage.places if own == array} - {name}
    is_length = False
    for node in nodes:
        match node:
            case c_ast.ArrayRef() if path_of(node.name) == array:
                if path_of(node.subscript) == name:
                    return False
                is_length |= _is_less(node.subscript, name)
            case c_ast.BinaryOp(op="<" | "<=" | ">=") if path_of(node.left) in places:
                if node.op == "<=" and path_of(node.right) == name:
                    return False
                is_length |= path_of(node.right) == name or _is_less(node.right, name)
            case c_ast.FuncCall() if callee_of(node) == function:
                given = dict(zip(usage.params, arguments_of(node), strict=False))
                moved: Node = given.get(array)
                is_moved = getattr(moved, "op", "") == "+" and path_of(moved.left) == array
                is_length |= is_moved and _is_less(given.get(name), name)
    return is_length


def _is_less(node: Node, name: str) -> bool:
    return isinstance(node, c_ast.BinaryOp) and node.op == "-" and path_of(node.left) == name
