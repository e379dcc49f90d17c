"""Mistakes that students make in the maze solvers."""

import re

from solvers.bugs import Bug, replacing
from solvers.i18n import translatable
from solvers.maze import programs
from solvers.maze.presets import PRESETS
from solvers.maze.programs import all_paths
from solvers.tracing.listing import c_source, source_of

_GRIDS = {preset.name: preset.grid for preset in PRESETS}
_EVERY_SOLVER = ("all-paths", "first-path", "depth-first")


def _call_other(source: str, other: str) -> str:
    """Puts the function `other` before the helper, and sends every recursive call to it."""
    other = re.sub(r"\(.*role: recursive", r"_all\g<0>", other)
    calling = re.sub(r"((?:and|&&) \w+)(.*recursive-call)", r"\1_all\2", source)
    return re.sub(r"(?m)^(?=.*role: helper)", other + "\n\n", calling)


def _call_all_paths(source: str) -> str:
    return _call_other(source, source_of(all_paths.visit))


def _call_all_paths_in_c(source: str) -> str:
    """C would not compile the use of a void result, so this one returns false."""
    other = c_source(programs.__name__, "all-paths").replace("void", "bool").removesuffix("}")
    return _call_other(source, other + "    return false;  // role: return\n}")


BUGS = (
    Bug(
        "no-mark",
        title=translatable("The cell is never marked"),
        symptom=translatable("Two cells call each other until the stack overflows."),
        cause=translatable(
            "`==` compares, where `=` would mark the cell. A cell that is never marked stays open, "
            "so its neighbour calls it again, and no call comes nearer to a base case."
        ),
        solvers=_EVERY_SOLVER,
        edit=replacing(r"= (1;?) .*role: mark", r"== \1"),
        guilty="== 1",
        grid=_GRIDS["first-look"],
    ),
    Bug(
        "no-unmark",
        title=translatable("The cell is never unmarked"),
        symptom=translatable("This maze has 4 paths, and only 1 is found."),
        cause=translatable(
            "The last line should give the cell back with 0. It stays marked, so no later path "
            "can use it. The code after the recursive calls does run, and it matters."
        ),
        solvers=("all-paths",),
        edit=replacing(r"= 0(.*role:) unmark", r"= 1\1 mark"),
        guilty=r"role: mark\n(}\n)?\n",
        grid=_GRIDS["classic"],
    ),
    Bug(
        "no-bounds-check",
        title=translatable("No test for the edge"),
        symptom=translatable(
            "The mouse leaves by one side, comes in at the other, and then the program crashes."
        ),
        cause=translatable(
            "`is_open` reads a cell without asking whether it is on the grid. In Python an index "
            "of -1 wraps round to the far side, and one past the end is an error. "
            "In C both are undefined."
        ),
        solvers=_EVERY_SOLVER,
        edit=replacing(r"if 0 <= .*\n +(return .*)\n.*", r"\1"),
        edit_c=replacing(r"if \(0 <= .*\n +(return .*)\n.*", r"\1"),
        symptom_c=translatable("The mouse looks over the edge, and the program is stopped there."),
        guilty=r"role: helper|return \w+\[",
        grid="#####/S.#../###.#/###E#",
        wraps=True,
    ),
    Bug(
        "ignored-result",
        title=translatable("The result of a call is dropped"),
        symptom=translatable("The mouse reaches the exit, yet the answer is: no path."),
        cause=translatable(
            "Each call is made, and what it returns is thrown away. True goes back one frame, "
            "and no further unless that frame returns it too."
        ),
        solvers=("first-path", "depth-first"),
        edit=replacing(
            r" and (.*\)):(.*call) recursive-call\n( +)return.*",
            r":\2\n\3\1  # role: recursive-call",
        ),
        edit_c=replacing(
            r" && (.*)\)(.*call) recursive-call\n( +)return.*",
            r")\2\n\3\1;  // role: recursive-call",
        ),
        guilty="role: (recursive-)?call",
        grid=_GRIDS["first-look"],
    ),
    Bug(
        "wrong-function",
        title=translatable("It recurses into the wrong function"),
        symptom=translatable("It should stop at one path. It finds all 4, then answers: no path."),
        cause=translatable(
            "`visit` calls `visit_all`, not itself. That finds every path but never returns "
            "True, so `visit` believes that there is none."
        ),
        solvers=("first-path",),
        edit=_call_all_paths,
        edit_c=_call_all_paths_in_c,
        guilty="role: call recursive-call",
        grid=_GRIDS["classic"],
    ),
)
