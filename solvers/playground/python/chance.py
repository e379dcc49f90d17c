"""Finds the lines whose outcome hangs on chance: random numbers, the clock, and a set's order.

It goes by names, in whatever scope, so it may mark a line too many.
"""

import ast
from collections.abc import Iterator

from solvers.playground.python.scopes import last_name

_MODULES = {"random", "time", "datetime", "secrets", "uuid"}
_NAMES = {"hash", "id", "urandom", "getpid"}
_STARRED = {
    *("random", "randint", "randrange", "choice", "choices", "shuffle", "sample", "uniform"),
    *("gauss", "getrandbits", "Random", "time", "perf_counter", "monotonic", "datetime", "date"),
}
_STEADY = {"sleep", "seed"}
_GENERATORS = {"Random", "SystemRandom"}
_SET_TYPES = {"set", "frozenset"}
_SET_METHODS = {"union", "intersection", "difference", "symmetric_difference", "copy"}
_USES_ORDER = {
    *("list", "tuple", "iter", "enumerate", "zip", "map", "filter", "deque", "extend"),
    *("print", "str", "repr", "join", "permutations", "combinations", "product"),
}
_PASSES = 4
"""A set is followed through so many assignments and calls."""


def chance_lines(nodes: list[ast.AST]) -> tuple[int, ...]:
    """`nodes` are those of the whole program."""
    sources = _sources_among(nodes)
    drawn = [node for node in nodes if isinstance(node, ast.Call) and _is_from(node.func, sources)]
    has_sets = any(map(_makes_set, nodes))
    ordered = _Sets(nodes).read_in_order() if has_sets else ()
    return tuple(sorted({node.lineno for node in (*drawn, *ordered)}))


def _sources_among(nodes: list[ast.AST]) -> set[str]:
    assigned = {name for name, _ in _bindings(nodes)}
    names = _NAMES - assigned
    for node in nodes:
        match node:
            case ast.Import(aliases):
                names |= {each.asname or each.name for each in aliases if each.name in _MODULES}
            case ast.ImportFrom(module, [ast.alias("*")]) if module in _MODULES:
                names |= _STARRED
            case ast.ImportFrom(module, aliases) if module in _MODULES:
                names |= {each.asname or each.name for each in aliases if each.name not in _STEADY}
    for name, value in _bindings(nodes):
        is_generator = isinstance(value, ast.Call) and last_name(value.func) in _GENERATORS
        if is_generator or _is_from(value, names):
            names.add(name)
    return names


def _is_from(node: ast.expr, sources: set[str]) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr not in _STEADY and (node.attr in sources or _is_from(node.value, sources))
    return isinstance(node, ast.Name) and node.id in sources


def _bindings(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.expr]]:
    """Each name with a value that it is given. A function's name is given what it returns."""
    functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.Assign(targets, value):
                yield from ((name, value) for each in targets if (name := last_name(each)))
            case ast.AnnAssign(target, _, ast.expr() as value) if name := last_name(target):
                yield name, value
            case ast.Call(callee, args, keywords) if called := functions.get(
                last_name(callee) or ""
            ):
                params = [each.arg for each in called.args.args if each.arg != "self"]
                yield from zip(params, args, strict=False)
                yield from ((each.arg, each.value) for each in keywords if each.arg)
            case ast.FunctionDef(name):
                returns = (each for each in ast.walk(node) if isinstance(each, ast.Return))
                yield from ((name, each.value) for each in returns if each.value)


def _makes_set(node: ast.AST) -> bool:
    is_named = isinstance(node, ast.Name) and node.id in _SET_TYPES
    return is_named or isinstance(node, ast.Set | ast.SetComp)


class _Sets:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self._nodes = nodes
        self._sets = set(_SET_TYPES)
        self._holders: set[str | None] = set()
        """The names of lists and dicts of sets."""
        for node in nodes:
            match node:
                case ast.Assign([ast.Subscript(holder)], value) if self._is_set(value):
                    self._holders.add(last_name(holder))
                case ast.Call(ast.Attribute(holder, "setdefault" | "append"), [*_, value]):
                    self._holders |= {last_name(holder)} if self._is_set(value) else set()
        for name, value in list(_bindings(nodes)) * _PASSES:
            if self._is_set(value):
                self._sets.add(name)
            elif last_name(value) in self._holders or self._holds_sets(value):
                self._holders.add(name)

    def read_in_order(self) -> Iterator[ast.expr]:
        for node in self._nodes:
            match node:
                case ast.For(iter=read) | ast.comprehension(iter=read):
                    yield from filter(self._is_set, [read])
                case ast.Starred(read) | ast.FormattedValue(read) | ast.Assign([ast.Tuple()], read):
                    yield from filter(self._is_set, [read])
                case ast.Call(ast.Attribute(read, "pop"), []):
                    yield from filter(self._is_set, [read])
                case ast.Call(callee, args) if last_name(callee) in _USES_ORDER:
                    yield from filter(self._is_set, args)

    def _holds_sets(self, node: ast.expr) -> bool:
        is_table = isinstance(node, ast.Call) and last_name(node.func) == "defaultdict"
        is_written = isinstance(node, ast.Dict | ast.List | ast.DictComp | ast.ListComp)
        return (is_table or is_written) and any(map(_makes_set, ast.walk(node)))

    def _is_set(self, node: ast.expr) -> bool:
        match node:
            case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
                return self._is_set(left) or self._is_set(right)
            case ast.Subscript(holder) | ast.Call(ast.Attribute(holder, "get")):
                return last_name(holder) in self._holders
            case ast.Call(ast.Attribute(owner, method)) if method in _SET_METHODS:
                return self._is_set(owner)
            case ast.Call(callee):
                return last_name(callee) in self._sets
        return _makes_set(node) or last_name(node) in self._sets
