"""A maze solver's listing, with its four calls in the order that the user chose."""

import re
from dataclasses import replace

from solvers.bugs import find_bug
from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable
from solvers.maze import programs
from solvers.maze.bugs import BUGS
from solvers.maze.programs import all_paths, depth_first, first_path, given
from solvers.puzzle import Options, is_in_c
from solvers.tracing.listing import Listing, c_source, source_of

_VISITS = {
    "all-paths": all_paths.visit,
    "first-path": first_path.visit,
    "depth-first": depth_first.visit,
}
# In the order that the programs are written in.
_ARGUMENTS = {"R": "(i, j + 1)", "D": "(i + 1, j)", "L": "(i, j - 1)", "U": "(i - 1, j)"}
_WRITTEN_ORDER = "".join(_ARGUMENTS)


def listing(solver: str, options: Options) -> Listing:
    order = read_order(options.get("order", _WRITTEN_ORDER))
    swap = {_ARGUMENTS[old]: _ARGUMENTS[new] for old, new in zip(_ARGUMENTS, order, strict=True)}
    in_c = is_in_c(options)
    written = Listing(
        c_source(programs.__name__, solver, "is_open")
        if in_c
        else source_of(_VISITS[solver], given.is_open),
        language="c" if in_c else "python",
        recursive=("visit",),
        stepped_over=("is_open",),
        solution="record_path",
    )
    if "bug" in options:
        written = find_bug(BUGS, options["bug"], solver).put_into(written)
    source = re.sub("|".join(map(re.escape, swap)), lambda found: swap[found[0]], written.source)
    return replace(written, source=source)


def read_order(text: str) -> str:
    order = text.strip().upper()
    if sorted(order) != sorted(_WRITTEN_ORDER):
        raise RefusalError(
            "bad-order",
            translatable("The order must use R, D, L and U once each, as RDLU does, not {value}."),
            value=quoted(text),
        )
    return order
