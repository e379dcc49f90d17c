"""What the translation of one program keeps track of."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.errors import Node
from solvers.c.kinds import Kind
from solvers.c.scopes import Function, Scopes, Variable
from solvers.c.showing.paths import callee_of
from solvers.c.showing.reports import Reports
from solvers.c.values import Constants
from solvers.tracing.cell_args import CellArgs
from solvers.tracing.listing import Listing

_SHOWN_AS_IT_IS = (kinds.INT, kinds.UINT, kinds.SHORT, kinds.USHORT, kinds.UCHAR)


class Writer:
    """Lines of Python, each with the line of C that it stands for."""

    def __init__(self) -> None:
        self.lines: list[tuple[str, int]] = []
        self._depth = 0

    def write(self, line: int, text: str) -> None:
        self.lines.append((" " * self._depth + text, line))

    @contextmanager
    def block(self, line: int, head: str) -> Iterator[None]:
        self.write(line, f"{head}:")
        self._depth += 1
        self.write(line, "pass")
        yield
        self._depth -= 1


@dataclass
class Context:
    listing: Listing
    scopes: Scopes
    constants: Constants = field(default_factory=Constants)
    functions: dict[str, Function] = field(default_factory=dict)
    cell_args_by_function: Mapping[str, CellArgs] = field(default_factory=dict)
    addressed: frozenset[str] = frozenset()
    """The names that & is used on, in the present function or for globals anywhere."""
    setup: Writer = field(default_factory=Writer)
    """Makes the globals, the statics and the strings."""
    global_names: list[str] = field(
        default_factory=lambda: ["_returned", "_passed", "_leftover", "_stack_bytes"]
    )
    routines: dict[str, str] = field(default_factory=dict)
    """The global that points at each function that is used as a value."""
    function_name: str = ""
    """The present function's."""
    is_student_program: bool = False
    """Only such a program may keep going past undefined behaviour, and pays for that."""
    reports: Reports | None = None
    """A student's program has them. A built-in solver reports only its locals."""
    recursing: frozenset[str] = frozenset()
    """The functions that call themselves, directly or not."""
    is_quiet: bool = False
    """Whether the present function is stepped over, and so reports nothing."""
    flat_width: Callable[[str], str | None] = lambda _: None
    """Code for the width of the flat array with that name, if it has one."""

    def shown(self, code: str, kind: Kind) -> str:
        return (
            code if kind in _SHOWN_AS_IT_IS else f"_shown({code}, {self.constants.code_for(kind)})"
        )

    def plan(self, root: Node, head: str | Node = "{}") -> None:
        """Before a statement is translated: the work that will wait for its calls."""

        def is_own(node: Node) -> bool:
            """Or through a pointer, which may lead to one of the program's functions."""
            name = callee_of(node)
            is_known = not name or name in self.functions or name in self.scopes.names
            return isinstance(node, c_ast.FuncCall) and is_known

        if self.reports:
            self.reports.sites.plan(root, is_own, head)

    def is_table(self, variable: Variable) -> bool:
        return bool(self.reports and self.reports.uses.is_table(self.reports.function, variable))

    def new_global(self, name: str) -> str:
        self.global_names.append(self.scopes.fresh(name))
        return self.global_names[-1]
