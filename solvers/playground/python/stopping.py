"""Stops a program in a way that the program cannot catch."""

import ast

GUARD = "__raise_if_stopped__"
"""The built-in function that `add_guards` calls."""


class StopError(BaseException):
    """The run is over, or is waiting for input. Its events have been delivered already."""


def add_guards(tree: ast.AST) -> None:
    """Python stops tracing once a tracer raises, so a bare `except:` in a loop would never end.

    Each guard shares the line of the statement after it, and so adds no step.
    """
    for node in ast.walk(tree):
        match node:
            case ast.ExceptHandler(body=block) | ast.Try(finalbody=block) if block:
                block.insert(0, _guard_at(block[0]))
        for inner in (getattr(node, field, None) for field in ("body", "orelse")):
            if isinstance(inner, list) and any(isinstance(each, ast.With) for each in inner):
                inner[:] = [part for each in inner for part in _guarded_with(each)]


def _guarded_with(statement: ast.stmt) -> list[ast.stmt]:
    """A context manager may swallow the error, which the loop's next turn then raises again."""
    return [_guard_at(statement), statement] if isinstance(statement, ast.With) else [statement]


def _guard_at(statement: ast.stmt) -> ast.stmt:
    guard = ast.Expr(ast.Call(ast.Name(GUARD, ast.Load()), [], []))
    guard.lineno = guard.end_lineno = statement.lineno
    guard.col_offset = guard.end_col_offset = statement.col_offset
    return ast.fix_missing_locations(guard)
