"""How a Python function becomes one of the library's."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from solvers.c import kinds
from solvers.c.kinds import INT, VOID, Kind

TEXT, ANY = kinds.Pointer(kinds.CHAR), kinds.Pointer(VOID)

Signature = tuple[Kind, tuple[Kind | None, ...]]
"""A result and parameters. None takes any pointer, with its type; VOID, any further arguments."""
_Function = TypeVar("_Function", bound=Callable[..., Any])

SIGNATURES: dict[str, Signature] = {}
WAITING: set[str] = set()
"""Those that are generators, and so may pause the run."""
_FUNCTIONS: dict[str, tuple[Callable[..., Any], bool]] = {}
"""Each takes the line of its call, and before that the process if it is marked so."""


def declare(names: str, result: Kind, *params: Kind | None) -> Callable[[_Function], _Function]:
    """`names` has spaces between them. Before its C arguments, the function is given the run's
    `process` and the call's `line`, each only if it has a parameter of that name."""

    def register(function: _Function) -> _Function:
        own = function.__code__.co_varnames[: function.__code__.co_argcount]
        adapted: Callable[..., Any] = function
        if "line" not in own:
            adapted = partial(_with_process if "process" in own else _with_neither, function)
        for name in names.split():
            SIGNATURES[name], _FUNCTIONS[name] = (result, params), (adapted, "process" in own)
            if inspect.isgeneratorfunction(function):
                WAITING.add(name)
        return function

    return register


def declare_idle(names: str, *params: Kind, result: int = 0) -> None:
    """Functions that have nothing to do here."""
    declare(names, INT, *params)(lambda *_: result)


def bound_to(process: object) -> dict[str, Callable[..., Any]]:
    """For a run's globals."""
    return {
        f"lib_{name}": partial(function, process) if takes_process else function
        for name, (function, takes_process) in _FUNCTIONS.items()
    }


def _with_process(function: Callable[..., Any], process: object, _line: int, *rest: Any) -> Any:
    return function(process, *rest)


def _with_neither(function: Callable[..., Any], _line: int, *rest: Any) -> Any:
    return function(*rest)
