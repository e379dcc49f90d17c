"""Edits a program's syntax tree so that it calls the hooks of `hooks.py`.

Each expression is still evaluated once, in its order and on its line.
"""

import ast
from collections.abc import Collection, Mapping
from typing import Any

from solvers.playground.python.mutators import MUTATORS
from solvers.playground.python.scopes import (
    bindings_among,
    callee_of,
    last_name,
    method_like,
    shared_by,
)

HOOKS, KEEP, CALLEE, SHARE = "__hooks__", "__keep__", "__callee__", "__share__"
ITEMS, FIELDS, OPERAND = "__items__", "__fields__", "__operand__"
RECALL = "__recall__"
MEMO = "memo"
_TAKES_FUNCTION = {"map", "starmap", "filter", "partial", "reduce", "accumulate"}
_READS_FRAME = {"super", "locals", "vars", "dir", "globals", "eval", "exec"}


class Instrumenter:
    def __init__(
        self, nodes: list[ast.AST], slots: Mapping[ast.AST, int], memos: Collection[ast.AST]
    ) -> None:
        """`nodes` are those of the whole program."""
        self._slots, self._memos = slots, memos
        self._aliases = {name for name, _ in bindings_among(nodes)}
        """The names that may hold a function such as `stack.append`."""
        for node in nodes:
            match node:
                case ast.arg(name) | ast.Attribute(_, name, ast.Store()):
                    self._aliases.add(name)
                case ast.alias(original, str(name)) if original in MUTATORS:
                    self._aliases.add(name)
        words = {last_name(node) or getattr(node, "name", None) for node in nodes}
        self._reads_may_store = "defaultdict" in words

    def edit(self, tree: ast.Module) -> None:
        nodes = _walk(tree)
        updates = {node.target: node for node in nodes if isinstance(node, ast.AugAssign)}
        on_sets = [node for node in updates.values() if _may_be_on_set(node)]
        for node in nodes:
            self._keep_operands(node)
        for update in on_sets:
            update.value = _hooked(OPERAND, update.value, [update.value])
        for node in nodes:
            match node:
                case ast.Subscript() | ast.Attribute():
                    self._edit_access(node, updates.get(node))
                case ast.Return(ast.expr() as value) if node in self._memos:
                    node.value = _hooked(RECALL, value, [value])
                case ast.Call():
                    self._edit_call(node)
                case ast.AugAssign(ast.Name(name), _, value) if node in self._slots:
                    old = self._keep(node, _placed(ast.Name(name, ast.Load()), node.lineno))
                    both = _placed(ast.Tuple([old, value], ast.Load()), node.lineno)
                    node.value = _placed(
                        ast.Subscript(both, ast.Constant(1), ast.Load()), node.lineno
                    )
                case ast.FunctionDef(body=body) if names := shared_by(node):
                    _share(names, body)

    def _keep_operands(self, node: ast.AST) -> None:
        def kept(child: Any) -> Any:
            is_kept = isinstance(child, ast.expr) and child in self._slots
            return self._keep(child, child) if is_kept else child

        for name, value in ast.iter_fields(node):
            setattr(node, name, list(map(kept, value)) if isinstance(value, list) else kept(value))

    def _keep(self, key: ast.AST, operand: ast.expr) -> ast.expr:
        return _hooked(KEEP, operand, [ast.Constant(self._slots[key]), operand])

    def _edit_access(self, node: ast.Subscript | ast.Attribute, update: Any) -> None:
        is_item = isinstance(node, ast.Subscript) or node in self._memos
        is_read = isinstance(node.ctx, ast.Load)
        is_sliced = isinstance(getattr(node, "slice", None), ast.Slice)
        is_noted = is_item and (is_sliced or self._reads_may_store or node in self._memos)
        if is_read and not is_noted:
            return
        purpose: object = MEMO if node in self._memos else None
        if update:
            purpose = (method_like(update.op), self._slots.get(update))
        parts = [ast.Name(HOOKS, ast.Load()), node.value, ast.Constant(purpose)]  # type: ignore[arg-type]
        state = _placed(ast.Tuple(parts, ast.Load()), node.value.lineno)
        node.value = _hooked(ITEMS if is_item else FIELDS, node.value, [state])

    def _edit_call(self, call: ast.Call) -> None:
        name = callee_of(call)
        if name in _TAKES_FUNCTION and call.args and self._may_change(call.args[0]):
            call.args[0] = _hooked(CALLEE, call.args[0], [call.args[0]])
        if self._may_change(call.func) and name not in _READS_FRAME:
            # Python puts a method's call on the line of its name, and any other on its first.
            if isinstance(call.func, ast.Attribute) and call.func.end_lineno != call.lineno:
                call.lineno, call.col_offset = call.func.end_lineno or call.lineno, 0
            call.func = _hooked(CALLEE, call.func, [call.func])

    def _may_change(self, function: ast.expr) -> bool:
        if not isinstance(function, ast.Name | ast.Attribute):
            return not isinstance(function, ast.Lambda | ast.Starred)
        return last_name(function) in MUTATORS or last_name(function) in self._aliases


def _walk(tree: ast.AST) -> list[ast.AST]:
    """Without annotations, which a program can read back as text."""
    nodes = [tree]
    for node in nodes:
        skipped = getattr(node, "annotation", None) or getattr(node, "returns", None)
        nodes += [child for child in ast.iter_child_nodes(node) if child is not skipped]
    return nodes


def _may_be_on_set(update: ast.AugAssign) -> bool:
    """A hook at every `n -= 1` would cost more than it saved."""
    is_literal = isinstance(update.value, ast.Set | ast.SetComp)
    return isinstance(update.op, ast.BitOr) or (isinstance(update.op, ast.Sub) and is_literal)


def _share(names: list[str], body: list[ast.stmt]) -> None:
    """A function's closure is the only way to its variables' cells."""
    has_docstring = isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant)
    declarations = [each for each in body if isinstance(each, ast.Nonlocal | ast.Global)]
    first = next((each for each in body[has_docstring:] if each not in declarations), body[-1])
    call = ast.parse(f"{SHARE}(lambda: ({', '.join(names)},))").body[0]
    for node in ast.walk(call):
        _placed(node, first.lineno)
    body.insert(body.index(first), call)


def _hooked(hook: str, operand: ast.expr, args: list[ast.expr]) -> ast.expr:
    name = _placed(ast.Name(hook, ast.Load()), operand.lineno)
    last = operand.func if isinstance(operand, ast.Call) else operand
    line = last.end_lineno if isinstance(last, ast.Attribute) else None
    return _placed(ast.Call(name, args, []), line or operand.lineno)  # type: ignore[no-any-return]


def _placed(node: Any, line: int) -> Any:
    """With its new parts. At column 0 it cannot be taken for a call of the student's."""
    parts: list[Any] = [each for each in ast.iter_child_nodes(node) if not hasattr(each, "lineno")]
    for each in (node, *parts):
        if "lineno" in each._attributes:
            each.lineno = each.end_lineno = line
            each.col_offset = each.end_col_offset = 0
    return node
