"""Finds the calls that may be traced, and tells at run time which of them is being made."""

import ast
from collections.abc import Collection, Iterator
from itertools import islice
from types import CodeType

from solvers.playground.python.bytecode import is_calling
from solvers.playground.python.scopes import (
    Definition,
    bindings_among,
    callee_of,
    own_nodes,
    steady_in,
)
from solvers.playground.python.waiting import BARE, Parts, Site, Wording, call_site
from solvers.tracing.listing import MAX_SITES, CallSite

_Position = tuple[int | None, ...]
_SIMPLE = (ast.Return, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Assert, ast.Raise, ast.Delete)
_CONSTRUCTORS = ("__init__", "__new__", "__post_init__")


class Sites:
    def __init__(self, source: str, nodes: list[ast.AST]) -> None:
        self.listed: list[CallSite] = []
        self.slots: dict[ast.AST, int] = {}
        """The operands whose values a hook must keep. A statement stands for its own target."""
        self._lines = source.split("\n")
        self._functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self._classes = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
        self._variables = {name for name, _ in bindings_among(nodes)}
        self._variables |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        self._variables |= {
            each.asname
            for each in nodes
            if isinstance(each, ast.alias) and each.asname and each.name in self._functions
        }
        self._by_end: dict[_Position, Site] = {}
        self._loops: dict[_Position, Site] = {}
        """Where a generator is asked for its next value, by the whole position."""

    def add_scope(self, scope: Definition | ast.Module) -> None:
        steady = set() if isinstance(scope, ast.Module) else steady_in(scope)
        if isinstance(scope, ast.Lambda):
            self._add_head(scope.body, "", steady)
            return
        for node in own_nodes(scope):
            match node:
                case ast.Expr(head):
                    self._add_head(head, "", steady)
                case ast.If(test):
                    is_elif = "".join(self._lines[node.lineno - 1 : node.lineno]).lstrip()[:4]
                    self._add_head(test, "elif " if is_elif == "elif" else "if ", steady)
                case ast.While(test):
                    self._add_head(test, "while ", steady)
                case ast.Match(subject):
                    self._add_head(subject, "match ", steady)
                case ast.For(target, iterable):
                    self._add_head(iterable, f"for {ast.unparse(target)} in ", steady)
                    self._add_loop(iterable, node, iterable)
                case ast.YieldFrom(iterable):
                    self._add_loop(iterable, node)
                case ast.withitem(manager):
                    self._add_head(manager, "with ", steady)
                case _ if isinstance(node, _SIMPLE):
                    self._add_head(node, "", steady - _set_midway(node))

    def at(self, code: CodeType, offset: int, callee: str, is_generator: bool) -> Site | None:
        """The site, if the value of the function now entered is what fills its hole."""
        position = next(islice(code.co_positions(), offset // 2, None), (None,) * 4)
        if is_generator:
            return self._loops.get(position)
        site = self._by_end.get(position[1::2]) if is_calling(code, offset) else None
        if not site or site.callee == callee:
            return site
        is_made = site.callee in self._classes and callee in _CONSTRUCTORS
        is_special = callee.startswith("__") and callee != "__call__"
        return site if is_made or not (is_special or site.callee in self._classes) else None

    def _add_head(self, head: ast.AST, opening: str, steady: Collection[str]) -> None:
        first = getattr(head, "lineno", 0)
        lines = range(first, (getattr(head, "end_lineno", None) or first) + 1)
        for path in _paths_to_calls(head):
            call = path[-1]
            assert isinstance(call, ast.Call)
            if not self._may_be_traced(call):
                continue
            # `__init__` returns None, which is not what the statement gets.
            is_bare = callee_of(call) in self._classes
            wording = Wording(path, steady, self.slots)
            site = self._site(call, BARE if is_bare else wording.parts(opening), lines, wording)
            self._by_end[call.end_lineno, call.end_col_offset] = site
            if isinstance(head, ast.AugAssign) and path[1] is head.value and not is_bare:
                wording = Wording(path, steady, self.slots)
                if (parts := wording.parts(opening, expands=True)) != BARE:
                    site.expanded = self._site(call, parts, lines, wording)

    def _add_loop(self, call: ast.expr, *askers: ast.stmt | ast.expr) -> None:
        if isinstance(call, ast.Call) and self._may_be_traced(call):
            lines = range(askers[0].lineno, (call.end_lineno or 0) + 1)
            site = self._site(call, BARE, lines, None)
            for each in askers:
                self._loops[each.lineno, each.end_lineno, each.col_offset, each.end_col_offset] = (
                    site
                )

    def _site(self, call: ast.Call, parts: Parts, lines: range, wording: Wording | None) -> Site:
        self.listed.append(call_site(call, parts, self._lines))
        formulas = wording.formulas if wording and parts != BARE else []
        return Site(len(self.listed) - 1, callee_of(call), lines, formulas)

    def _may_be_traced(self, call: ast.Call) -> bool:
        name = callee_of(call)
        is_variable = isinstance(call.func, ast.Name) and name in self._variables
        is_own = is_variable or name in self._functions or name in self._classes or not name
        return is_own and len(self.listed) < MAX_SITES - 1


def _paths_to_calls(head: ast.AST) -> Iterator[list[ast.AST]]:
    paths = [[head]]
    for path in paths:
        node = path[-1]
        if isinstance(node, ast.Call):
            yield path
        if not isinstance(node, ast.Lambda):
            skipped = getattr(node, "annotation", None)
            paths += [[*path, each] for each in ast.iter_child_nodes(node) if each is not skipped]


def _set_midway(statement: ast.AST) -> set[str]:
    """In `i, a[i] = f()`, the second target does not see the `i` that the call does."""
    match statement:
        case ast.Assign([ast.Name()]) | ast.AugAssign() | ast.AnnAssign():
            return set()
        case ast.Assign(targets) if any(
            isinstance(each, ast.Subscript) for target in targets for each in ast.walk(target)
        ):
            return {name for name, _ in bindings_among(list(ast.walk(statement)))}
    return set()
