"""The nodes that C++ adds. Those named as pycparser's are spelled in messages as its own are."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pycparser import c_ast

from solvers.c.errors import Node

_Base: Any = c_ast


class BinaryOp(_Base.BinaryOp):  # type: ignore[misc]
    is_right_first = False
    """Whether it is a call of an operator, whose arguments g++ works out from the last."""


class FuncCall(_Base.FuncCall):  # type: ignore[misc]
    callee = ""
    """The key of the student's function that it calls, once that is resolved."""


class ID(_Base.ID):  # type: ignore[misc]
    """`name` is whole but for `std::`, as in `Color::Red`. `this` is an ID too."""

    scope: Node = None
    """The type before the last `::`, if that is a type."""
    is_std = False
    sees_std = False
    """Whether `std::` or a `using` lets it mean something of the library's."""
    is_global = False
    arguments: tuple[Node, ...] = ()
    """Those of `max<int>`."""


class IdentifierType(_Base.IdentifierType):  # type: ignore[misc]
    """A name with template arguments, or one inside another type, or `decltype`."""

    arguments: tuple[Node, ...] = ()
    scope: Node = None
    is_deduced = False
    """Whether it is a template's bare name, as in `vector(n, 0)`."""


class RefDecl(_Base.PtrDecl):  # type: ignore[misc]
    is_rvalue = False


class Decl(_Base.Decl):  # type: ignore[misc]
    """A parameter's `init` is its default. That of `T x(a, b)` is an `Arguments`."""

    access = "public"
    owner = ""
    """The class of `int A::count` or of `void A::f()`."""


class Arguments(_Base.ExprList):  # type: ignore[misc]
    """An initialiser in round brackets."""


class FuncDecl(_Base.FuncDecl):  # type: ignore[misc]
    is_const = False
    special = ""
    """"default" or "delete", after an `=`."""


class Struct(_Base.Struct):  # type: ignore[misc]
    """Or a class. `decls` has only the data that each object holds."""

    others: tuple[Node, ...] = ()
    """Methods and their prototypes, friends and static members."""
    types: tuple[Node, ...] = ()
    """Inner types and aliases."""


class Enum(_Base.Enum):  # type: ignore[misc]
    is_scoped = False
    underlying: Node = None


class FuncDef(_Base.FuncDef):  # type: ignore[misc]
    """`decl.name` is a key that no other function has, and a Python identifier."""

    name = ""
    """As written: `f`, `operator<`, `operator bool`, `Node` for a constructor, or `~Node`."""
    title = ""
    """As the outline shows it."""
    initialisers: tuple[tuple[str, Node], ...] = ()
    last_line = 0
    is_inner = False
    """Whether it is a method or a lambda."""
    hidden_callees: frozenset[str] = frozenset()
    """The keys of the constructors, destructors and operators that it was found to call."""


@dataclass(eq=False)
class _Own(_Base.Node):  # type: ignore[misc]
    coord: Any = field(default=None, kw_only=True)
    attr_names = ()

    def __iter__(self) -> Iterator[Node]:
        return (each for each in vars(self).values() if isinstance(each, c_ast.Node))

    def children(self) -> list[tuple[str, Node]]:
        return [("", each) for each in self]


@dataclass(eq=False)
class Construct(_Own):
    """`T(a, b)` or `T{a, b}`."""

    type: Node
    init: Node


@dataclass(eq=False)
class New(_Own):
    type: Node
    count: Node
    init: Node


@dataclass(eq=False)
class Delete(_Own):
    expr: Node
    is_array: bool


@dataclass(eq=False)
class Lambda(_Own):
    captures: list[tuple[str, bool, Node]]
    """Each name, whether it is by reference, and its initialiser if it has one."""
    default: str
    """"&", "=" or ""."""
    is_mutable: bool
    definition: FuncDef

    def __iter__(self) -> Iterator[Node]:
        """Its body is a function of its own, and no part of the one around it."""
        return iter(())


@dataclass(eq=False)
class Bindings(_Own):
    """`auto [a, b] = init`. `decl` declares the whole, which has no name."""

    names: list[str]
    decl: Decl


class RangeFor(_Base.For):  # type: ignore[misc]
    """`init` is the Decl or the Bindings, with no value, and `cond` is the range."""
