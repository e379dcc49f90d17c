"""Waiting work: each call's statement, with a hole for the call and the values that are known.

A value is known in two ways. What was worked out before the call is kept as it goes by, so nothing
is evaluated twice. Arithmetic on locals that no call can reach is worked out on the spot."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.errors import Node, RunError
from solvers.c.kinds import Kind
from solvers.c.parsing import walk
from solvers.c.scopes import Scopes, Variable
from solvers.c.showing.paths import path_of, target_of
from solvers.c.showing.spans import Spans
from solvers.c.tokens import Span
from solvers.c.values import SWAPPABLE, Value
from solvers.tracing import events
from solvers.tracing.listing import MAX_ITEMS, MAX_SITES, MAX_TEXT, CallSite

_MAX_NODES = 300
_ARITHMETIC = frozenset("+ - * / % << >> & | ^ ~".split())
_LATER = re.compile("\0(\\d+)\0")
"""Stands for code that needs a type which is not known yet. No translated code has a NUL."""


@dataclass(frozen=True)
class _Edit:
    span: Span
    node: Node | None = None
    """What is filled in there. With none, the text is dropped."""
    is_kept: bool = False


@dataclass(frozen=True)
class _Statement:
    root: Node
    span: Span | None
    before: str
    after: str


class Sites:
    def __init__(
        self,
        spans: Spans,
        scopes: Scopes,
        evaluate: Callable[[Node], Value],
        shown: Callable[[str, Kind, int], str],
    ) -> None:
        self.sites: list[CallSite] = []
        self.remainders: dict[Node, str] = {}
        """The text that stands for an expression once it has done its work."""
        self._spans, self._scopes, self._evaluate, self._shown = spans, scopes, evaluate, shown
        self._waits: dict[Node, str] = {}
        self._keepers: dict[Node, str] = {}
        """The Python variable that keeps the value of an expression for a later call."""
        self._values: dict[Node, Value] = {}
        self._later: list[tuple[Node, int, str]] = []
        self._parents: dict[Node, Node] = {}

    def plan(self, root: Node, is_own: Callable[[Node], bool], head: str | Node) -> None:
        """Before a statement is translated. `head` is its text with `{}` for `root`, or else the
        declaration whose value `root` is."""
        nodes = list(walk(root))
        calls = [node for node in nodes if is_own(node)]
        if not calls:
            return
        self._parents |= {child: node for node in nodes for child in node}
        if isinstance(head, str):
            statement = _Statement(root, self._spans.outside_macros(root), *head.split("{}"))
        else:
            statement = _Statement(root, self._spans.of_declaration(head), "", "")
        if len(nodes) > _MAX_NODES:
            statement = replace(statement, span=None)
        # The statement's own assignment comes after all its calls.
        changed = {path_of(target_of(node)) for node in nodes if node is not root}
        for call in sorted(calls, key=lambda each: each.coord.column):
            if (span := self._spans.of(call)) and len(self.sites) < MAX_SITES:
                self._add(statement, call, span, changed)

    def wait_for(self, call: Node) -> str:
        """Code that reports the call's `wait`, or "" if it has no site."""
        return self._waits.get(call, "")

    def noted(self, node: Node, value: Value) -> Value:
        """The value, which is also kept if a later call of its statement shows it."""
        if node not in self._parents:
            return value
        self._values[node] = value
        if node in self._keepers and self._is_worth_keeping(node):
            return Value(f"({self._keepers[node]} := {value.code})", value.kind)
        return value

    def completed(self, code: str) -> str:
        """Once the whole program has been translated."""
        return _LATER.sub(self._kept_at, code)

    def _kept_at(self, found: re.Match[str]) -> str:
        return self._kept_code(*self._later[int(found[1])])

    def _add(self, statement: _Statement, call: Node, span: Span, changed: set[str]) -> None:
        path = [call]
        while path[-1] is not statement.root:
            path.append(self._parents[path[-1]])
        edits = [_Edit(span, call)]
        if any(self._macro_hides_call(inner, outer) for inner, outer in pairwise(path)):
            statement = replace(statement, span=None)
        if statement.span:
            for inner, outer in pairwise(path):
                edits += self._edits_beside(inner, outer, changed)
        parts, known = self._parts(statement, call, sorted(edits, key=lambda edit: edit.span))
        values = "".join(f"{code}, " for code in known)
        line = call.coord.line
        self._waits[call] = f"_emit(({events.WAIT!r}, {line}, {len(self.sites)}, ({values})))"
        self.sites.append(CallSite(span, tuple(parts)))

    def _macro_hides_call(self, inner: Node, outer: Node) -> bool:
        """Whether a call that comes before `inner` has no text of its own to put its value in.
        The statement would then read as if that call were still to be made."""
        is_chosen = isinstance(outer, c_ast.TernaryOp) and inner is not outer.cond
        with_brackets = is_chosen or isinstance(outer, c_ast.BinaryOp)
        return any(
            not self._spans.outside_macros(node, with_brackets)
            and any(isinstance(each, c_ast.FuncCall) for each in walk(node))
            for node in ([outer.cond] if is_chosen else self._earlier(inner, outer))
        )

    def _parts(
        self, statement: _Statement, call: Node, edits: list[_Edit]
    ) -> tuple[list[str | int | None], list[str]]:
        parts: list[str | int | None] = []
        known: list[str] = []
        if not statement.span:
            return [None], []
        at, text = statement.span[:2], statement.before
        for edit in [*edits, _Edit(statement.span[2:] * 2)]:
            between = self._spans.text((*at, *edit.span[:2])) if at <= edit.span[:2] else None
            if between is None:
                return [None], []
            text, at = text + between, edit.span[2:]
            if edit.node is call:
                parts, text = [*parts, text, None], ""
            elif edit.node and len(known) < MAX_ITEMS:
                # A negative value must not make `--` of the sign before it.
                parts, text = [*parts, text + " " * text.endswith("-"), len(known)], ""
                known.append(self._known_code(edit, call.coord.line))
            elif edit.node:
                text += self._spans.text(edit.span) or ""
        parts.append(text + statement.after)
        return [
            _cut(part) if isinstance(part, str) else part for part in parts if part != ""
        ], known

    def _edits_beside(self, inner: Node, outer: Node, changed: set[str]) -> Iterator[_Edit]:
        """In the operands of `outer`, but for `inner`, which holds the call."""
        if isinstance(outer, c_ast.TernaryOp) and inner is not outer.cond:
            # The choice has been made, so only its branch is left.
            whole, branch = (
                self._spans.outside_macros(outer),
                self._spans.outside_macros(inner, True),
            )
            if whole and branch:
                yield _Edit((*whole[:2], *branch[:2]))
                yield _Edit((*branch[2:], *whole[2:]))
            return
        earlier = self._earlier(inner, outer)
        for node in earlier:
            is_operand = isinstance(outer, c_ast.BinaryOp)
            span = self._spans.outside_macros(node, is_operand)
            if self._is_stable(node, changed):
                yield from self._stable_edits(node, changed, is_operand)
            elif span and not _is_read_late(node, outer):
                self._keepers.setdefault(node, self._scopes.fresh())
                yield _Edit(span, node, is_kept=True)
        if not (earlier and isinstance(outer, c_ast.BinaryOp)):
            for node in _operands(outer):
                if node is not inner and node not in earlier:
                    yield from self._stable_edits(node, changed, isinstance(outer, c_ast.BinaryOp))

    def _earlier(self, inner: Node, outer: Node) -> list[Node]:
        """The operands that are worked out before `inner`."""
        if getattr(outer, "is_right_first", False):
            return [outer.right] if inner is outer.left else []
        if isinstance(outer, c_ast.BinaryOp) and inner is outer.right:
            found, left = [], outer.left
            while outer.op in {"&&", "||"} and getattr(left, "op", "") == outer.op:
                found.append(left.right)
                left = left.left
            return [left, *found]
        are_arguments = getattr(self._parents.get(outer), "args", ()) is outer
        return list(outer.exprs[outer.exprs.index(inner) + 1 :]) if are_arguments else []

    def _stable_edits(self, node: Node, changed: set[str], is_operand: bool) -> Iterator[_Edit]:
        if not self._is_stable(node, changed):
            for each in _operands(node):
                yield from self._stable_edits(each, changed, isinstance(node, c_ast.BinaryOp))
            return
        span = self._spans.outside_macros(node, is_operand)
        if span and any(isinstance(self._named(each), Variable) for each in walk(node)):
            yield _Edit(span, node)

    def _is_stable(self, node: Node, changed: set[str], is_whole: bool = True) -> bool:
        """Whether it is a number that neither the call nor the statement can change."""
        match node:
            case c_ast.Constant():
                return bool(node.type.endswith(("int", "char")))
            case c_ast.BinaryOp() | c_ast.UnaryOp():
                is_pointing = isinstance(node, c_ast.UnaryOp) and node.op in "&*"
                is_plain = node.op in _ARITHMETIC and not is_pointing
                return is_plain and all(self._is_stable(each, changed, False) for each in node)
        found = self._named(node)
        if isinstance(found, Variable):
            is_number = isinstance(found.kind, kinds.IntType) or (
                is_whole and isinstance(found.kind, kinds.Real)
            )
            return is_number and found.is_local and not found.in_memory and node.name not in changed
        return isinstance(found, Value)

    def _named(self, node: Node) -> object:
        return self._scopes.names.get(node.name) if isinstance(node, c_ast.ID) else None

    def _known_code(self, edit: _Edit, line: int) -> str:
        text = repr(_cut(self._spans.text(edit.span) or ""))
        if edit.is_kept:
            self._later.append((edit.node, line, text))
            return f"\0{len(self._later) - 1}\0"
        keepers, self._keepers = self._keepers, {}
        value, found = self._evaluate(edit.node), self._named(edit.node)
        self._keepers = keepers
        code = self._shown(value.code, value.kind, line)
        is_safe = isinstance(found, Variable) and not found.may_be_unset
        return code if is_safe else f"_attempted(lambda: {code}, {text})"

    def _is_worth_keeping(self, node: Node) -> bool:
        value = self._values.get(node)
        if not value or value.constant is not None or value.code == "_NULL":
            return False
        # A pointer's own name says more than what it points at, unless a call has just given it.
        is_result = isinstance(node, c_ast.FuncCall) and value.kind != kinds.VOID
        return is_result or isinstance(value.kind, kinds.IntType | kinds.Real)

    def _kept_code(self, node: Node, line: int, text: str) -> str:
        if node in self.remainders:
            return repr(_cut(self.remainders[node]))
        if not self._is_worth_keeping(node):
            return text
        parent = self._parents[node]
        # In `i + p` and `0 == p`, the translation works the pointer out first.
        other = self._values.get(parent.right) if isinstance(parent, c_ast.BinaryOp) else None
        kind = self._values[node].kind
        if other and isinstance(other.kind, kinds.Pointer) and not isinstance(kind, kinds.Pointer):
            return text
        return self._shown(self._keepers[node], kind, line)


def attempted(evaluate: Callable[[], object], text: str) -> object:
    """A fault is left for the run to meet, if it ever does."""
    try:
        return evaluate()
    except RunError:
        return text


def _operands(node: Node) -> list[Node]:
    """The parts of an expression in which a variable may be shown as its value."""
    match node:
        case c_ast.UnaryOp(op="sizeof") | c_ast.CompoundLiteral() | c_ast.InitList():
            return []
        case c_ast.Cast():
            return [node.expr]
        case c_ast.StructRef():
            return [node.name]
        case c_ast.Assignment(lvalue=c_ast.ID()):
            return [node.rvalue]
    return list(node)


def _is_read_late(node: Node, outer: Node) -> bool:
    """As gcc does, the translation may read the `n` of `n + f()` after the call."""
    return getattr(outer, "op", "") in SWAPPABLE and isinstance(node, c_ast.ID)


def _cut(text: str) -> str:
    half = MAX_TEXT // 2 - 1
    return text if len(text) <= MAX_TEXT else f"{text[:half]}…{text[-half:]}"
