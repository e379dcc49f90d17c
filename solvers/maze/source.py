"""A maze solver's listing, with its four directions in the order that the user chose."""

import re
from dataclasses import replace

from solvers.bugs import find_bug
from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable
from solvers.maze import programs
from solvers.maze.bugs import BUGS
from solvers.maze.programs import (
    all_paths,
    breadth_first,
    depth_first,
    explicit_stack,
    first_path,
    given,
)
from solvers.puzzle import Options, is_in_c
from solvers.tracing.listing import Listing, c_source, read_listing, source_of

_VISITS = {
    "all-paths": all_paths.visit,
    "first-path": first_path.visit,
    "depth-first": depth_first.visit,
}
_LOOPS = {"explicit-stack": explicit_stack.explore, "breadth-first": breadth_first.explore}
_IMPORTS = {"breadth-first": "from collections import deque\n"}
# What each direction adds to a row and a column, in the order that the programs are written in.
_SHIFTS = {"R": ("", " + 1"), "D": (" + 1", ""), "L": ("", " - 1"), "U": (" - 1", "")}
_WRITTEN_ORDER = "".join(_SHIFTS)
_ARGUMENTS = re.compile(r"\((\w+)( [+-] 1|), (\w+)( [+-] 1|)\)")


def listing(solver: str, options: Options) -> Listing:
    order = read_order(options.get("order", _WRITTEN_ORDER))
    if solver in _LOOPS:
        written = _loop(solver, order, is_in_c(options))
    elif is_in_c(options):
        written = read_listing(c_source(programs.__name__, solver, "is_open"), "c")
    else:
        written = read_listing(source_of(_VISITS[solver], given.is_open), "python")
    if "bug" in options:
        written = find_bug(BUGS, options["bug"], solver).put_into(written)
    return replace(written, source=_reordered(written.source, order))


def _loop(solver: str, order: str, in_c: bool) -> Listing:
    """A loop counts through its directions, so their order is a table above it."""
    down, right = (
        ", ".join(str(table[_WRITTEN_ORDER.index(letter)]) for letter in order)
        for table in (given.DI, given.DJ)
    )
    letters = " ".join(order)
    if in_c:
        tables = f"const int DI[] = {{{down}}};  // {letters}\nconst int DJ[] = {{{right}}};\n"
        return read_listing(tables + c_source(programs.__name__, solver, "is_open"), "c")
    tables = f"DI = ({down})  # {letters}\nDJ = ({right})\n\n"
    functions = source_of(_LOOPS[solver], given.is_open)
    return read_listing(_IMPORTS.get(solver, "") + tables + functions, "python")


def _reordered(source: str, order: str) -> str:
    """Only arguments change, so every line keeps its roles."""
    swap = {_SHIFTS[old]: _SHIFTS[new] for old, new in zip(_SHIFTS, order, strict=True)}

    def swapped(found: re.Match[str]) -> str:
        row, down, col, right = found.groups()
        down, right = swap.get((down, right), (down, right))
        return f"({row}{down}, {col}{right})"

    return _ARGUMENTS.sub(swapped, source)


def read_order(text: str) -> str:
    order = text.strip().upper()
    if sorted(order) != sorted(_WRITTEN_ORDER):
        raise RefusalError(
            "bad-order",
            translatable("The order must use R, D, L and U once each, as RDLU does, not {value}."),
            value=quoted(text),
        )
    return order
