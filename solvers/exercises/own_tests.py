"""Comments out the tests that a student has left in a Python file. No line moves.

They would read input, print, fill a memo or overflow before the call that is being observed.
"""

import ast
import re
import unicodedata
from collections.abc import Iterator

from solvers.c.errors import CodeError
from solvers.i18n import translatable
from solvers.playground.call_graph import reached
from solvers.playground.programs import read_program

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_CONSOLE = {"input", "readline", "readlines", "read", "exit", "quit"}
_FULL_WIDTH = translatable(
    '"{sign}" is a full-width sign. Switch to English input, and type "{plain}".'
)


def without_tests(source: str, function: str) -> tuple[str, ast.Module]:
    """With the tree of the whole source. Raises the `CodeError` that a Run would."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        _refuse_full_width(error)
        read_program(source, "python")
        raise
    if all(isinstance(each, _DEFINITIONS) for each in tree.body):
        return source, tree
    lines = source.split("\n")
    for test in reversed(list(_Tests(tree, function).among(tree.body))):
        _comment_out(test, lines)
    return "\n".join(lines), tree


def _refuse_full_width(error: Exception) -> None:
    """Python's own message is in English, and does not say that a look-alike was typed."""
    if isinstance(error, SyntaxError) and (
        found := re.match("invalid character '([\uff01-\uff5e])'", error.msg)
    ):
        plain = unicodedata.normalize("NFKC", found[1])
        raise CodeError(error.lineno or 0, _FULL_WIDTH, sign=found[1], plain=plain) from None


class _Tests:
    def __init__(self, tree: ast.Module, function: str) -> None:
        self._function, self._signs = function, {function, *_CONSOLE}
        self._graph = {
            each.name: _called_in(each) for each in tree.body if isinstance(each, ast.FunctionDef)
        }
        self._unset: set[str] = set()
        """The variables that tests have set, and that only tests can therefore use."""

    def among(self, block: list[ast.stmt], is_main: bool = False) -> Iterator[ast.stmt]:
        for statement in block:
            match statement:
                case ast.If(ast.Compare(ast.Name("__name__")), body):
                    yield from self.among(body, is_main=True)
                case ast.Assign([ast.Name()], ast.Lambda()):
                    pass
                # It defines or wraps the function, unless it is `factorial = factorial(5)`.
                case ast.Assign([ast.Name(self._function)], value) if (
                    self._function not in _called_in(value)
                ):
                    pass
                case _ if isinstance(statement, _DEFINITIONS):
                    pass
                case _ if self._is_test(statement, is_main):
                    self._unset |= _names_in(statement, ast.Store)
                    yield statement
                case _:
                    self._unset -= _names_in(statement, ast.Store)

    def _is_test(self, statement: ast.stmt, is_main: bool) -> bool:
        called = _called_in(statement)
        used = _names_in(statement, ast.Load)
        if isinstance(statement, _ASSIGNMENTS):
            used -= _names_in(statement.value or statement, ast.Store)
        elif is_main or isinstance(statement, ast.Assert) or "print" in called:
            return True
        else:
            used -= _names_in(statement, ast.Store)
        called = called.union(*(self._graph.get(each, ()) for each in reached(self._graph, called)))
        return bool(used & self._unset or called & self._signs)


def _called_in(node: ast.AST) -> set[str]:
    callees = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
    return {getattr(each, "id", None) or getattr(each, "attr", "") for each in callees}


def _names_in(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {each.id for each in names if isinstance(each.ctx, context)}


def _comment_out(test: ast.stmt, lines: list[str]) -> None:
    first, last = test.lineno - 1, (test.end_lineno or test.lineno) - 1
    # The tree counts columns in bytes.
    before = lines[first].encode()[: test.col_offset].decode()
    after = lines[last].encode()[test.end_col_offset :].decode()
    if re.match(r"\s*;\s*[^\s#]", after):
        lines[first : last + 1] = [f"{before}pass{after}", *[""] * (last - first)]
        return
    opening = f"{before}pass  # " if before else "# "
    lines[first] = opening + lines[first][len(before) :]
    lines[first + 1 : last + 1] = [f"# {line}" for line in lines[first + 1 : last + 1]]
