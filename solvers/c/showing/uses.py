"""Works out what a program's arrays are for: a memo, a list of results, or perhaps a board."""

import re
from collections.abc import Callable, Iterator, Mapping, Set

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.errors import Node
from solvers.c.kinds import Array, Kind, Pointer
from solvers.c.parsing import walk
from solvers.c.scopes import Variable
from solvers.c.showing.indexes import ArrayUsage, usages_in
from solvers.c.showing.memos import Memo, memo_of
from solvers.c.showing.paths import STEPS, arguments_of, callee_of, indexed, path_of, target_of

_MEMO_NAMES = re.compile(r"(?i)dp|memo|cache")
_PEG_NAMES = re.compile(r"(?i)(peg|tower|rod|pole)s?")
_COPYING = frozenset({"strcpy", "strncpy", "memcpy", "sprintf", "snprintf", "strcpy_s"})

_Name = tuple[str, str]
"""A function, or "" for a global, and a variable."""


class ArrayUses:
    def __init__(
        self,
        definitions: list[Node],
        recursing: Set[str],
        find_memo: Callable[[Node, Set[str]], Memo | None] = memo_of,
    ) -> None:
        self.usages = usages_in(definitions)
        self.memos = {each.decl.name: find_memo(each, recursing) for each in definitions}
        self._groups: dict[_Name, set[_Name]] = {}
        """The variables that are one array, as it is passed from function to function."""
        for function, usage in self.usages.items():
            for callee, given in usage.calls:
                params = self.usages[callee].params if callee in self.usages else ()
                for param, argument in zip(params, given, strict=False):
                    match argument:
                        case c_ast.ID(name=name) | c_ast.UnaryOp(op="&", expr=c_ast.ID(name=name)):
                            self._join(self._name(function, name), (callee, param))
        self._memo_names = self._all(
            self._name(function, memo.name) for function, memo in self.memos.items() if memo
        )
        stood_on = self._all(name for each in definitions for name in self._stood_on(each))
        reached = reached_from(recursing, self.usages)
        results = self._all(
            name
            for each in definitions
            if each.decl.name in reached
            for name in self._results(each)
        )
        named = (self._name(f, a) for f, usage in self.usages.items() for a in usage.walked)
        memos = self._all(name for name in named if _MEMO_NAMES.fullmatch(name[1]))
        graphs = self._graphs([each for each in definitions if each.decl.name in reached])
        self._tables = ((results | memos) - stood_on) | self._memo_names | graphs
        self._piled = self._all(name for each in definitions for name in self._piled_in(each))
        self._opened = self._all(name for each in definitions for name in self._opened_in(each))

    def use_of(self, function: str, variable: str) -> str | None:
        """`function` is "" for a global. None if it is never indexed, and "" for no special use."""
        name = self._name(function, variable)
        is_walked = not name[0] or variable in self.usages[function].walked
        return "memo" if name in self._memo_names else "" if is_walked else None

    def is_table(self, function: str, variable: Variable) -> bool:
        """Whether it is plainly no board, whatever its shape."""
        name = self._name(function, variable.name)
        is_piled = name in self._piled or _PEG_NAMES.fullmatch(variable.name)
        if is_piled and isinstance(variable.kind, Array) and variable.kind.length == 3:
            return True
        return name in self._tables or (_holds_texts(variable.kind) and name not in self._opened)

    def _name(self, function: str, variable: str) -> _Name:
        is_own = function and variable.partition(".")[0] in self.usages[function].own
        return function if is_own else "", variable

    def _group_of(self, name: _Name) -> set[_Name]:
        return self._groups.setdefault(name, {name})

    def _join(self, a: _Name, b: _Name) -> None:
        group = self._group_of(a) | self._group_of(b)
        self._groups |= dict.fromkeys(group, group)

    def _all(self, names: Iterator[_Name]) -> set[_Name]:
        return {each for name in set(names) for each in self._group_of(name)}

    def _stood_on(self, definition: Node) -> Iterator[_Name]:
        """The arrays whose row is a parameter, or whose row and column are members of one."""
        function = definition.decl.name
        params = self.usages[function].params
        for array, subscripts in map(indexed, walk(definition.body)):
            paths = list(map(path_of, subscripts))
            are_members = all(path.partition(".")[0] in params for path in paths)
            if len(paths) > 1 and (paths[0] in params or are_members):
                yield self._name(function, array)

    def _piled_in(self, definition: Node) -> Iterator[_Name]:
        """The arrays whose rows each have a count, as Hanoi's pegs do in `peg[p][top[p]++]`."""
        for array, subscripts in map(indexed, walk(definition.body)):
            inner = (indexed(each)[1] for place in subscripts[1:2] for each in walk(place))
            if any(repr(each) == repr(subscripts[:1]) for each in inner):
                yield self._name(definition.decl.name, array)

    def _graphs(self, definitions: list[Node]) -> set[_Name]:
        """The adjacency matrices, or the structs that hold them: the recursion only reads them,
        and always by one parameter and one loop's variable."""
        graphs, others = set[_Name](), set[_Name]()
        for definition in definitions:
            function, nodes = definition.decl.name, list(walk(definition.body))
            params = set(self.usages[function].params)
            steps = (node.next for node in nodes if isinstance(node, c_ast.For) and node.next)
            counters = {path_of(target_of(step)) for step in steps} - params - {""}
            targets = set(map(target_of, nodes))
            for node in nodes:
                array, subscripts = indexed(node)
                if len(subscripts) > 1:
                    paths = set(map(path_of, subscripts))
                    is_edge = paths & params and paths & counters and node not in targets
                    name = self._name(function, array.partition(".")[0])
                    (graphs if is_edge else others).add(name)
        return self._all(iter(graphs)) - self._all(iter(others))

    def _opened_in(self, definition: Node) -> Iterator[_Name]:
        """The arrays in whose rows it may look at single items, and not only at whole texts."""
        function = definition.decl.name
        for node in walk(definition.body):
            match node:
                case c_ast.FuncCall() if callee_of(node) in self.usages:
                    rows = [each for each in arguments_of(node) if not isinstance(each, c_ast.ID)]
                case c_ast.ArrayRef(name=c_ast.ArrayRef()):
                    rows = [node]
                case c_ast.ArrayRef() | c_ast.ExprList() | c_ast.UnaryOp(op="sizeof"):
                    rows = []
                case _:
                    rows = list(node)
            yield from (self._name(function, indexed(row)[0]) for row in rows)

    def _results(self, definition: Node) -> Iterator[_Name]:
        """The arrays that it adds a row to, at a count that outlasts the call and only rises."""
        function, nodes = definition.decl.name, list(walk(definition.body))
        own = self.usages[function].own
        steps = [node for node in nodes if getattr(node, "op", "") in STEPS]
        counts = {repr(step.expr) for step in steps if path_of(step.expr) not in own}
        counts -= {repr(step.expr) for step in steps if "-" in step.op}
        targets = [target for node in nodes if (target := target_of(node))]
        targets += [arguments_of(n)[0] for n in nodes if callee_of(n) in _COPYING and n.args]
        for array, subscripts in (each for each in map(indexed, targets) if each[1]):
            row, *rest = subscripts
            is_counted = repr(row.expr if row in steps else row) in counts
            if is_counted and all(path_of(each) in {*own, ""} for each in rest):
                yield self._name(function, array)


def _holds_texts(kind: Kind) -> bool:
    match kind:
        case Array(of=Array(of=kinds.CHAR) | Pointer(to=kinds.CHAR)):
            return True
    return kind == Pointer(Pointer(kinds.CHAR))


def reached_from(functions: Set[str], usages: Mapping[str, ArrayUsage]) -> set[str]:
    reached, waiting = set(functions), list(functions)
    for name in waiting:
        callees = {callee for callee, _ in usages[name].calls if callee in usages} - reached
        reached |= callees
        waiting += callees
    return reached
