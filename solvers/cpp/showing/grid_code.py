"""Writes the code that offers a program's containers of rows as boards."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from solvers.c import kinds, variables
from solvers.c.context import Writer
from solvers.c.kinds import Array, Kind, Pointer, Struct
from solvers.c.scopes import Variable
from solvers.cpp.kinds import Object, Reference
from solvers.cpp.showing.reports import Reports, is_grid

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


def offer(ex: "Expressions", variable: Variable, line: int, out: Writer) -> None:
    """After its declaration. With no recursion, there is no later moment to wait for."""
    context = ex.context
    if variable.in_memory:
        for name, slot, kind in _grids_in(ex, variable.name, variable.kind):
            out.write(line, f"_grids.add({name!r}, {variable.code}, {slot}, {ex.constant(kind)})")
        if not context.is_table(variable):
            variables.add_board_candidate(ex, variable, line, out)
    if not context.recursing and isinstance(variable.kind, Object | Struct | Array):
        out.write(line, f"if _waiting_grids: _grids.publish({line})")


def detect_on_entry(ex: "Expressions", line: int, out: Writer) -> None:
    """In a recursive function, whose parameters and `this` may lead to grids with no variable."""
    context = ex.context
    if context.recursing and context.function_name not in context.recursing:
        return
    for name, variable in context.scopes.names.maps[0].items():
        if isinstance(variable, Variable) and isinstance(pointer := variable.kind, Pointer):
            if variable.in_memory or (isinstance(pointer, Reference) and is_grid(pointer.to)):
                continue
            block, first = f"{variable.code}[0]", f"{variable.code}[1]"
            for path, slot, kind in _grids_in(ex, name, pointer.to):
                title = path.removeprefix("this.")
                out.write(
                    line, f"_grids.add({title!r}, {block}, {first} + {slot}, {ex.constant(kind)})"
                )
    out.write(line, f"if _waiting_grids: _grids.publish({line})")


def _grids_in(
    ex: "Expressions", name: str, kind: Kind, first: int = 0
) -> Iterator[tuple[str, int, Kind]]:
    reports = cast("Reports", ex.context.reports)
    kind = kinds.unwrapped(kind)
    if isinstance(kind, Struct):
        for member, (part, slot) in kind.members.items():
            yield from _grids_in(ex, f"{name}.{member}", part, first + slot)
    elif is_grid(kind) and reports.uses.may_be_grid(reports.function, name):
        yield name, first, kind
