"""Turns a listing's functions into generators that report what they do.

A traced call becomes a `yield` of its event, so the driver holds the stack and Python's own
never grows. Every other event is appended by `_emit`, and a result is left in `_returned`:
both cost less than a round trip through the driver.
"""

import ast
from functools import cache
from types import CodeType

from solvers.tracing import events, roles
from solvers.tracing.listing import FILENAME, Listing

PAUSE = ()
"""Yielded on each turn of a loop, so that an endless one is as lazy as the rest."""

_OWN_SCOPE = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@cache
def compile_traced(listing: Listing) -> tuple[CodeType, tuple[str, ...]]:
    """The rewritten module, and its functions' names in the order that events number them."""
    functions = listing.functions()
    names = tuple(function.name for function in functions)
    for function in functions:
        if function.name not in listing.stepped_over:
            _Rewriter(listing, names, function).rewrite()
    given = [n for n in ast.parse(listing.source).body if not isinstance(n, ast.FunctionDef)]
    module = ast.fix_missing_locations(ast.Module([*given, *functions], type_ignores=[]))
    return compile(module, FILENAME, "exec"), names


def _code(template: str, line: int) -> list[ast.stmt]:
    """Parse generated code, all of it placed on the listing's line so that errors point there."""
    return ast.parse("\n" * (line - 1) + template).body


class _Rewriter:
    def __init__(self, listing: Listing, names: tuple[str, ...], function: ast.FunctionDef) -> None:
        self._listing = listing
        self._names = names
        self._function = function
        self._return_kind = (
            events.BACKTRACK if function.name in listing.recursive else events.RETURN
        )

    def rewrite(self) -> None:
        function = self._function
        first, last = function.lineno, function.end_lineno or function.lineno
        function.body = [
            *_code("global _returned", first),
            *self._block(function.body),
            *self._leave("None", last),
            # Never reached: it makes a generator of a function that calls nothing.
            *_code("yield", last),
        ]

    def _block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [new for node in body for new in self._on_worklist(node) or self._statement(node)]

    def _on_worklist(self, node: ast.stmt) -> list[ast.stmt]:
        """Nothing, unless the line's role says that it makes or changes a stack or a queue."""
        line = node.lineno
        role = next(iter(self._listing.roles[line - 1]), "") if self._listing.roles else ""
        target = node.targets[0] if isinstance(node, ast.Assign) else None
        if role in roles.WORKLISTS and isinstance(target, ast.Name):
            variable = f"{events.LOCAL!r}, {target.id!r}, {target.id}"
            return [node, *_code(f"_worklist.begin({line}, {role!r}, {variable})", line)]
        if role in roles.CHANGES:
            reported = self._report_locals(target) if target and _only_names(target) else []
            return [node, *_code(f"_worklist.reporters[{role!r}]({line})", line), *reported]
        return [node, *_line_event(line)] if role == roles.LINKS else []

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        line = node.lineno
        match node:
            case ast.If() | ast.While():
                return [self._conditional(node)]
            case ast.For():
                node.iter = _expression(self._traced(node.iter), line)
                turn = [*self._report_locals(node.target), *_code("yield ()", line)]
                node.body, node.orelse = turn + self._block(node.body), self._block(node.orelse)
                return [node]
            case ast.Return(value):
                result = self._traced(value) if value else "None"
                return _line_event(line) + self._leave(result, line)
            case ast.Assign([ast.Subscript(row, index)], value) if not isinstance(index, ast.Slice):
                parts = ", ".join(self._traced(part) for part in (value, row, index))
                return _code(f"_write({line}, {parts})", line)
            case ast.AugAssign(ast.Subscript(row, index), op, value):
                place = f"_row = {self._traced(row)}; _col = {self._traced(index)}"
                old = _expression("_row[_col]", line)
                new = self._traced(ast.BinOp(old, op, value))
                return _code(f"{place}; _write({line}, {new}, _row, _col)", line)
            case ast.Assign([target]) | ast.AugAssign(target) if _only_names(target):
                return _code(self._traced(node), line) + self._report_locals(target)
            case ast.Expr(ast.Call(ast.Name(name))) if name == self._listing.solution:
                return _code(f"_emit(({events.SOLUTION!r}, {line}))", line)
            case ast.Expr() | ast.Pass() | ast.Break() | ast.Continue() | ast.Global():
                return _line_event(line) + _code(self._traced(node), line)
        raise NotImplementedError(f"line {line}: cannot trace this {type(node).__name__}")

    def _conditional(self, node: ast.If | ast.While) -> ast.stmt:
        line = node.lineno
        looks = _calls_any(node.test, self._listing.stepped_over)
        test = self._traced(node.test)
        # A look already shows that the line ran.
        if not looks:
            test = f"_emit(({events.LINE!r}, {line}, _held := not not ({test}))) or _held"
        node.test = _expression(test, line)
        turn = _code("yield ()", line) if isinstance(node, ast.While) else []
        node.body, node.orelse = turn + self._block(node.body), self._block(node.orelse)
        return node

    def _leave(self, result: str, line: int) -> list[ast.stmt]:
        event = f"({self._return_kind!r}, {line}, _returned)"
        return _code(f"_returned = {result}; _emit({event}); return", line)

    def _report_locals(self, target: ast.expr) -> list[ast.stmt]:
        names = [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]
        line = target.lineno
        emits = (f"_emit(({events.LOCAL!r}, {line}, {name!r}, {name}))" for name in names)
        return _code("; ".join(emits), line)

    def _traced(self, node: ast.AST) -> str:
        return ast.unparse(_Calls(self._listing, self._names).visit(node))


class _Calls(ast.NodeTransformer):
    """Rewrites the calls to the listing's own functions, within one expression."""

    def __init__(self, listing: Listing, names: tuple[str, ...]) -> None:
        self._listing = listing
        self._names = names
        self._temporaries = 0

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, _OWN_SCOPE) and _calls_any(node, self._names):
            raise NotImplementedError(f"line {node.lineno}: cannot trace a call in a nested scope")
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name)) if name in self._names:
                if node.keywords:
                    raise NotImplementedError(f"line {node.lineno}: cannot trace keyword arguments")
                return _expression(self._call(name, node), node.lineno)
        return node

    def _call(self, name: str, node: ast.Call) -> str:
        head = f"{node.lineno}, {self._names.index(name)}"
        args = [ast.unparse(arg) for arg in node.args]
        if name not in self._listing.stepped_over:
            kind = events.VISIT if name in self._listing.recursive else events.CALL
            return f"(yield ({kind!r}, {head}, {_tuple(args)})) or _returned"
        # Each argument is evaluated once, for both the event and the call.
        held = [f"_arg{self._temporaries + n}" for n in range(len(args))]
        self._temporaries += len(args)
        holding = _tuple([f"({temp} := {arg})" for temp, arg in zip(held, args, strict=True)])
        result = f"_seen := {name}({', '.join(held)})"
        return f"_emit(({events.LOOK!r}, {head}, {holding}, {result})) or _seen"


def _tuple(items: list[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"


def _expression(text: str, line: int) -> ast.expr:
    return ast.parse("\n" * (line - 1) + f"({text})", mode="eval").body


def _line_event(line: int) -> list[ast.stmt]:
    return _code(f"_emit(({events.LINE!r}, {line}, None))", line)


def _only_names(target: ast.expr) -> bool:
    if isinstance(target, ast.Tuple):
        return all(map(_only_names, target.elts))
    return isinstance(target, ast.Name)


def _calls_any(node: ast.AST, names: tuple[str, ...]) -> bool:
    return any(
        isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in names
        for call in ast.walk(node)
    )
