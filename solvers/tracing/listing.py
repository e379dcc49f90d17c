"""The source that a student reads, which is also the source that runs."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

FILENAME = "<listing>"


@dataclass(frozen=True)
class Listing:
    source: str
    recursive: str
    """The function whose calls are counted."""
    stepped_over: tuple[str, ...] = ()
    """Helpers that run whole, each call being one `look`."""
    solution: str | None = None
    """A call to this name is a `solution`."""

    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in ast.parse(self.source).body if isinstance(node, ast.FunctionDef)]


@cache
def source_of(*functions: Callable[..., object]) -> str:
    return "\n".join(inspect.getsource(function) for function in functions).rstrip()


@cache
def describe(listing: Listing) -> dict[str, object]:
    """What a viewer needs to show the listing and to name its frames."""
    return {
        "source": listing.source,
        "functions": [
            {
                "name": function.name,
                "params": [param.arg for param in function.args.args],
                "line": function.lineno,
                "last_line": function.end_lineno,
                "stepped_over": function.name in listing.stepped_over,
                "branches": _branches(function),
            }
            for function in listing.functions()
        ],
    }


def _branches(function: ast.FunctionDef) -> list[dict[str, object]]:
    """Each call of the function to itself that only shifts its arguments, as `f(i, j + 1)`."""
    params = [param.arg for param in function.args.args]
    branches: list[tuple[int, list[int | None]]] = []
    for node in ast.walk(function):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name == function.name:
                shift = [_shift(arg, param) for arg, param in zip(node.args, params, strict=False)]
                if None not in shift:
                    branches.append((node.lineno, shift))
    return [{"line": line, "shift": shift} for line, shift in sorted(branches)]


def _shift(argument: ast.expr, param: str) -> int | None:
    match argument:
        case ast.Name(id=name) if name == param:
            return 0
        case ast.BinOp(ast.Name(id=name), ast.Add(), ast.Constant(int(by))) if name == param:
            return by
        case ast.BinOp(ast.Name(id=name), ast.Sub(), ast.Constant(int(by))) if name == param:
            return -by
    return None
