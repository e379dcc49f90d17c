"""What the translation of one C++ program keeps track of."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pycparser import c_ast

from solvers.c import context
from solvers.c.context import Writer
from solvers.c.errors import Node
from solvers.c.kinds import Pointer
from solvers.c.scopes import Variable
from solvers.cpp.constness import is_declared_const
from solvers.cpp.kinds import Class
from solvers.cpp.registry import Overload
from solvers.cpp.syntax import nodes
from solvers.tracing.listing import Outline

if TYPE_CHECKING:
    from solvers.cpp.lambdas import Closure
    from solvers.cpp.methods import Method
    from solvers.cpp.scopes import Scopes


@dataclass
class Context(context.Context):
    scopes: "Scopes"
    definitions: list[Node] = field(default_factory=list)
    """Of every function, method and lambda. A function's number is its place here."""
    overloads: dict[str, list[Overload]] = field(default_factory=lambda: defaultdict(list))
    """The student's free functions and operators, by name."""
    prototypes: dict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    declared_in_blocks: set[str] = field(default_factory=set)
    """The functions that have a prototype inside another function."""
    classes: list[Class] = field(default_factory=list)
    methods: "dict[str, Method]" = field(default_factory=dict)
    """Those that have a body, by their function's key."""
    closures: "dict[str, Closure]" = field(default_factory=dict)
    """The type of each lambda, by its function's key."""
    is_in_thunk: bool = False
    """Whether the line of a call is known only at run time, as `_line`."""
    declared_in: dict[str, tuple[Node, Node]] = field(default_factory=dict)
    """For each function's key, the names and the tags that its body sees."""
    outlines: dict[str, Outline | None] = field(default_factory=dict)
    """None while that function is being translated."""
    lent: set[tuple[str, str]] = field(default_factory=set)
    """The functions ("" for none) and their variables that need an address."""
    fixed: set[str] = field(default_factory=set)
    """The code of each variable that is const."""
    pointing_at_fixed: set[str] = field(default_factory=set)
    """The code of each pointer to const."""
    constant_addresses: dict[tuple[str, str], str] = field(default_factory=dict)
    """The global that holds the address of a constant, by the constant's name and value."""
    out: Writer = field(default_factory=Writer)
    """The functions and the thunks."""
    start: Writer = field(default_factory=Writer)
    """Makes the globals from the first that calls a function. `main` runs it."""
    number_reads: set[Node] = field(default_factory=set)
    """Each `>>` that reads a whole number."""
    open_order: set[int] = field(default_factory=set)
    """The lines that walk an unordered container, whose order C++ leaves open."""
    globals_to_destroy: list[Variable] = field(default_factory=list)

    def note_constness(self, variable: Variable, kind: Node) -> None:
        """`kind` is the type as it is declared."""
        is_pointer = isinstance(variable.kind, Pointer) and not isinstance(kind, nodes.RefDecl)
        if is_pointer and isinstance(kind, c_ast.PtrDecl | c_ast.ArrayDecl):
            if is_declared_const(kind.type):
                self.pointing_at_fixed.add(variable.code)
            if isinstance(kind, c_ast.ArrayDecl):
                return
        if is_declared_const(kind):
            self.fixed.add(variable.code)

    def plan(self, root: Node, head: str | Node = "{}") -> None:
        def is_own(node: Node) -> bool:
            if not isinstance(node, c_ast.FuncCall):
                return False
            return bool(node.callee) or getattr(node.name, "name", None) in self.scopes.names

        if self.reports:
            self.reports.sites.plan(root, is_own, head)
