"""Finds the lines whose outcome hangs on chance: random numbers and the clock."""

from collections.abc import Collection

from pycparser import c_ast

from solvers.c.errors import Node, line_of
from solvers.c.parsing import walk

_FUNCTIONS = {
    *(
        "rand",
        "random",
        "arc4random",
        "random_shuffle",
        "time",
        "clock",
        "gettimeofday",
        "timeGetTime",
    ),
    *("GetTickCount", "GetTickCount64", "GetLocalTime", "GetSystemTime", "kbhit", "_kbhit"),
}


def chance_lines(tree: Node, own_functions: Collection[str]) -> tuple[int, ...]:
    names = _FUNCTIONS.difference(own_functions)
    calls = (node for node in walk(tree) if isinstance(node, c_ast.FuncCall))
    return tuple(
        sorted({line_of(call) for call in calls if getattr(call.name, "name", "") in names})
    )
