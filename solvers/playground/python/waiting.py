"""Words the statement that waits for a call, with a hole for its value."""

import ast
import re
from collections.abc import Callable, Collection, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from solvers.playground.python.scopes import COMPREHENSIONS, path_of
from solvers.playground.python.values import MAX_EXACT, SCALARS, cut, shown
from solvers.tracing.listing import MAX_ITEMS, MAX_SITE_PARTS, MAX_TEXT, CallSite

_HOLE = "⟦⟧"
_PLACEHOLDER = re.compile(r"⟦(\d*)⟧")
_MAX_NODES = 400
_MAX_TEXT_A_SITE = 400
_NEVER_SHOWN = (ast.Constant, ast.Starred, ast.FormattedValue, ast.Lambda, ast.GeneratorExp)

Parts = tuple[str | int | None, ...]
BARE: Parts = (None,)


@dataclass
class Site:
    number: int
    callee: str
    lines: range
    """Of the statement's head."""
    formulas: list[str] = field(default_factory=list)
    """Python for each known value, over the trace's values of the locals `v` and operands `k`."""
    expanded: "Site | None" = None
    """For `total += f()`, the same as `total = 3 + f()`, which holds for numbers and strings."""

    @cached_property
    def reads_items(self) -> bool:
        return any(formula.startswith("(item(") for formula in self.formulas)

    @cached_property
    def known(self) -> Callable[..., tuple[Any, ...]]:
        """Takes `v`, `k` and, if the site reads items, the frame's own locals `f`."""
        formulas = "".join(f"{formula}, " for formula in self.formulas)
        names = {"__builtins__": {}, "type": type, "int": int, "item": _item}
        return eval(f"lambda v, k, f=None: ({formulas})", names)  # type: ignore[no-any-return]  # noqa: S307


class Wording:
    """One statement, with a hole for one of its calls. It leaves the syntax tree as it is."""

    def __init__(self, path: list[ast.AST], steady: Collection[str], slots: dict[ast.AST, int]):
        """`path` runs from the statement to the call. `slots` gains each operand to be kept."""
        self.formulas: list[str] = []
        self._path, self._slots = path, slots
        is_inside = any(isinstance(node, COMPREHENSIONS) for node in path)
        self._steady = () if is_inside else steady

    def parts(self, opening: str, expands: bool = False) -> Parts:
        head = self._path[0]
        if len(list(ast.walk(head))) > _MAX_NODES or "⟦" in ast.unparse(head):
            return BARE
        worded = self._expanded(head) if expands else self._around(0)
        pieces = _PLACEHOLDER.split(opening + ast.unparse(worded))
        parts: list[str | int | None] = []
        for index, piece in enumerate(pieces):
            if index % 2:
                parts.append(int(piece) if piece else None)
            else:
                text = cut(piece, _MAX_TEXT_A_SITE)
                parts += [text[at : at + MAX_TEXT] for at in range(0, len(text), MAX_TEXT)]
        return tuple(parts) if len(parts) <= MAX_SITE_PARTS else BARE

    def _expanded(self, head: Any) -> ast.AST:
        old = self._kept(head, ast.unparse(head.target), head.target)
        value = ast.BinOp(old, head.op, self._around(1))
        return ast.Assign([self._pending(head.target, head)], value, lineno=0)

    def _around(self, level: int) -> Any:
        node = self._path[level]
        if level + 1 == len(self._path):
            return ast.Name(_HOLE)
        inner = self._path[level + 1]
        if isinstance(node, ast.IfExp) and inner is not node.test:
            return self._around(level + 1)
        order = _in_order(node)
        done = order[: order.index(inner)]

        def worded(child: ast.AST) -> Any:
            if child is inner:
                return self._around(level + 1)
            if isinstance(node, (*COMPREHENSIONS, ast.comprehension)):
                return child
            return self._evaluated(child, node) if child in done else self._pending(child, node)

        return _mapped(node, worded)

    def _evaluated(self, node: ast.AST, parent: ast.AST) -> Any:
        is_subject = _is_subject(node, parent)
        if is_subject and not any(isinstance(each, ast.Call) for each in ast.walk(node)):
            return node
        if isinstance(node, ast.keyword | ast.Slice) or node is getattr(parent, "func", None):
            return _mapped(node, lambda child: self._evaluated(child, node))
        is_loaded = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if not isinstance(node, ast.expr) or isinstance(node, _NEVER_SHOWN) or not is_loaded:
            return node
        # Passing such a test through a hook would make Python ask for its truth a second time.
        if isinstance(parent, ast.BoolOp) and isinstance(node, ast.BoolOp | ast.IfExp):
            return node
        return self._kept(node, ast.unparse(node), node)

    def _kept(self, key: ast.AST, text: str, node: Any) -> Any:
        if len(self.formulas) == MAX_ITEMS:
            return node
        if isinstance(node, ast.Name) and node.id in self._steady:
            return self._known(f"v.get({node.id!r}, {cut(text)!r})")
        return self._known(f"k.get({self._slots.setdefault(key, len(self._slots))}, {cut(text)!r})")

    def _pending(self, node: Any, parent: ast.AST) -> Any:
        if isinstance(node, (*COMPREHENSIONS, ast.Lambda, ast.JoinedStr)):
            return node
        if _is_subject(node, parent) and (path_of(node) or isinstance(parent, ast.BinOp)):
            return node
        has_room = len(self.formulas) < MAX_ITEMS
        match node:
            case ast.Subscript(ast.Name(name), index, ast.Load()) if name in self._steady:
                if has_room and self._is_arithmetic(index) and not _is_subject(node, parent):
                    tests = _all_integers(index)
                    found = f"item(f, {name!r}, {ast.unparse(_looked_up(index))})"
                    return self._known(f"{found} if {tests} else {cut(ast.unparse(node))!r}")
        if not (_names_in(node) and has_room and self._is_arithmetic(node)):
            return _mapped(node, lambda child: self._pending(child, node))
        tests = _all_integers(node)
        fits = f"{-MAX_EXACT} < (r := {ast.unparse(_looked_up(node))}) < {MAX_EXACT}"
        return self._known(f"r if {tests} and {fits} else {cut(ast.unparse(node))!r}")

    def _is_arithmetic(self, node: ast.AST) -> bool:
        """Whether it can be worked out ahead, with no effect and no error."""
        match node:
            case ast.Name(name, ast.Load()):
                return name in self._steady
            case ast.Constant(value):
                return type(value) is int
            case ast.UnaryOp(ast.USub(), operand):
                return self._is_arithmetic(operand)
            case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult(), right):
                return self._is_arithmetic(left) and self._is_arithmetic(right)
            case ast.BinOp(left, ast.FloorDiv() | ast.Mod(), ast.Constant(int(by))) if by:
                return self._is_arithmetic(left)
        return False

    def _known(self, formula: str) -> ast.Name:
        self.formulas.append(f"({formula})")
        return ast.Name(f"⟦{len(self.formulas) - 1}⟧")


def _names_in(node: ast.AST) -> list[str]:
    return sorted({each.id for each in ast.walk(node) if isinstance(each, ast.Name)})


def _all_integers(node: ast.AST) -> str:
    return " and ".join(f"type(v.get({name!r})) is int" for name in _names_in(node)) or "True"


def _item(variables: Mapping[str, Any] | None, name: str, index: int) -> object:
    """The item itself only of a string or a tuple, which no call can change."""
    held: Any = variables.get(name) if variables else None
    is_there = type(held) in (str, tuple) and -len(held) <= index < len(held)
    if is_there and type(held[index]) in SCALARS:
        return shown(held[index])
    return cut(f"{name}[{shown(index)}]")


def _is_subject(node: ast.AST, parent: ast.AST) -> bool:
    """Such a part reads better by its name, or as a value might need brackets."""
    match parent:
        case ast.Call(subject) | ast.Subscript(subject) | ast.Attribute(subject):
            return node is subject
        case ast.BinOp(subject, ast.Pow()):
            return node is subject
    return False


def _in_order(node: ast.AST) -> list[ast.AST]:
    """Its parts that are evaluated in turn. An augmented assignment's target is not yet set."""
    match node:
        case ast.Dict(keys, values):
            return [each for pair in zip(keys, values, strict=True) for each in pair if each]
        case ast.Assign(targets, value):
            return [value, *targets]
        case ast.AugAssign(target, _, value) | ast.AnnAssign(target, _, ast.expr() as value):
            return [value, target]
    return list(ast.iter_child_nodes(node))


def _mapped(node: Any, change: Callable[[Any], Any]) -> Any:
    clone = copy(node)
    for name, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            setattr(clone, name, change(value))
        elif isinstance(value, list):
            setattr(clone, name, [change(v) if isinstance(v, ast.AST) else v for v in value])
    match clone:
        case ast.Call(_, [ast.GeneratorExp() as only], []):
            clone.args = [ast.Name(ast.unparse(only)[1:-1])]
        case ast.Return(ast.Tuple([_, _, *_]) as several) | ast.Assign(
            _, ast.Tuple([_, _, *_]) as several
        ):
            clone.value = ast.Name(ast.unparse(several)[1:-1])
    return clone


def _looked_up(node: ast.AST) -> Any:
    return ast.Name(f"v[{node.id!r}]") if isinstance(node, ast.Name) else _mapped(node, _looked_up)


def call_site(call: ast.Call, parts: Parts, lines: list[str]) -> CallSite:
    """The syntax tree counts columns in bytes."""

    def column(line: int, offset: int) -> int:
        text = lines[line - 1] if line <= len(lines) else ""
        return len(text.encode("utf-8", "replace")[:offset].decode("utf-8", "ignore"))

    last = min(call.end_lineno or call.lineno, len(lines))
    first = min(call.lineno, last)
    span = (first, column(first, call.col_offset), last, column(last, call.end_col_offset or 0))
    return CallSite(span, parts)
