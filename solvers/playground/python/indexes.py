"""Reads from the source which variables are places in which array, such as `lo`, `mid` and `hi`."""

import ast
from collections import defaultdict
from collections.abc import Sequence

from solvers.playground.python.scopes import (
    Definition,
    bindings_among,
    callee_of,
    own_nodes,
    path_of,
)

_SIZES = {"n", "size", "length", "count"}
_ROUNDS = 3
"""How many calls away a helper may be."""


class ArrayUse:
    """One function's."""

    def __init__(self, name: str, scope: Definition | ast.Module, params: Sequence[str]) -> None:
        self.name, self.params = name, params
        self.indexed: set[str] = set()
        """The variables and fields that it indexes or slices, itself or through a helper."""
        self.places: dict[str, dict[str, None]] = defaultdict(dict)
        self.calls: list[ast.Call] = []
        self._links: list[tuple[str, str]] = []
        """Where the first is a place in an array, so is the second."""
        nodes = own_nodes(scope)
        self._variables = [*params, *(name for name, _ in bindings_among(nodes))]
        self._is_module = isinstance(scope, ast.Module)
        self._sizes = set(_SIZES)
        for node in nodes:
            self._read(node)

    def _read(self, node: ast.AST) -> None:
        match node:
            case ast.Subscript(base, index) if array := path_of(base):
                self.indexed.add(array)
                bounds = [index.lower, index.upper] if isinstance(index, ast.Slice) else [index]
                self.add(array, [name for bound in bounds if (name := _shifted(bound))])
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("len"))):
                self._sizes.add(name)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                for target, value in zip(targets, values, strict=False):
                    self._link(target, value)
            case ast.Assign([target], value):
                self._link(target, value)
            case ast.For(target, ast.Call(ast.Name("range"), [first, last, *_])):
                self._link(target, first)
                self._link(target, last)
            case ast.Compare(
                ast.Name() as left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [b]
            ):
                if isinstance(b, ast.Name):
                    self._link(left, b)
                    self._link(b, left)
            case ast.Call():
                self.calls.append(node)

    def _link(self, target: ast.expr, value: ast.expr) -> None:
        if not isinstance(target, ast.Name):
            return
        if source := _shifted(value):
            self._links += [(target.id, source), (source, target.id)]
        elif _is_midpoint(value):
            names = (each.id for each in ast.walk(value) if isinstance(each, ast.Name))
            self._links += [(target.id, name) for name in names]

    def add(self, array: str, names: list[str]) -> None:
        places = self.places[array]
        waiting = [name for name in names if name in self._variables and name not in places]
        for name in waiting:
            places[name] = None
            linked = {second for first, second in self._links if first == name}
            waiting += sorted(linked.intersection(self._variables) - self._sizes - set(waiting))

    def take_from(self, callee: "ArrayUse", call: ast.Call) -> None:
        given = dict(zip(callee.params, call.args, strict=False))
        given |= {each.arg: each.value for each in call.keywords if each.arg}
        for array in list(callee.indexed):
            is_local = array in callee._variables
            own = path_of(given[array]) if array in given else None if is_local else array
            if own:
                self.indexed.add(own)
                places = (_shifted(given[name]) for name in callee.places[array] if name in given)
                self.add(own, [name for name in places if name and name not in self._sizes])

    def outer_arrays(self) -> set[str]:
        """The names of the globals, closures' variables and fields that it indexes."""
        own = () if self._is_module else self._variables
        return {path.rpartition(".")[2] for path in self.indexed if path not in own}

    def indexes(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        return tuple(
            (array, tuple(sorted(names, key=self._variables.index)))
            for array, names in sorted(self.places.items())
            if names
        )


def connect(uses: Sequence[ArrayUse]) -> None:
    """A function that hands an array and a place in it to a helper has that place too."""
    by_name = {use.name: use for use in uses}
    for _ in range(_ROUNDS):
        for use in uses:
            for call in use.calls:
                if callee := by_name.get(callee_of(call)):
                    use.take_from(callee, call)


def _shifted(node: ast.expr | None) -> str | None:
    """The variable of `i`, `i + 1` or `i - 1`."""
    match node:
        case ast.Name(name) | ast.BinOp(ast.Name(name), ast.Add() | ast.Sub(), ast.Constant(int())):
            return name
    return None


def _is_midpoint(node: ast.expr) -> bool:
    nodes = list(ast.walk(node))
    is_plain = not any(isinstance(each, ast.Call | ast.Subscript) for each in nodes)
    return is_plain and any(isinstance(each, ast.FloorDiv | ast.RShift) for each in nodes)
