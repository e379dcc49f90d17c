"""Where the library's modules, and those for classes and lambdas, say what they offer."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.errors import Node
from solvers.c.kinds import Kind
from solvers.cpp.operands import Operand
from solvers.cpp.syntax import nodes

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


@dataclass(frozen=True)
class Borrowed:
    """A parameter that is given the value itself, with no copy. It must not keep it."""

    kind: Kind


@dataclass(frozen=True)
class Listed:
    """A parameter that takes a list in braces, and is given a Python list of new values."""

    kind: Kind


Param = Kind | Borrowed | Listed | None
"""A kind is given a new value, and a `Reference` an address. None takes anything, and is given
nothing: `build` reads that operand from the call."""


@dataclass(frozen=True)
class Call:
    """Of a function, a method, an operator or a constructor."""

    ex: "Expressions"
    name: str
    args: Sequence[Operand]
    """A method's object is the first, and so is an operator's left side."""
    line: int
    node: Node = None
    kind: Any = None
    """What a constructor is to make, or else the first argument's type."""
    is_used: bool = True

    def note_right_first(self) -> None:
        """Tells the waiting work that an operator's right side is worked out before its left."""
        if isinstance(self.node, nodes.BinaryOp):
            self.node.is_right_first = True

    def template_arguments(self) -> list[Any]:
        """The kinds and ints between a function's name and its arguments, as in `get<0>(t)`."""
        scopes = self.ex.context.scopes
        return [
            scopes.kind_of(each) if isinstance(each, c_ast.Typename) else scopes.constant(each)
            for each in getattr(getattr(self.node, "name", None), "arguments", None) or ()
        ]


@dataclass(frozen=True)
class Overload:
    params: Sequence[Param]
    build: Callable[[Call, list[str]], Operand]
    """From the code of each argument that was given."""
    optional: int = 0
    """How many of the last parameters may be left out."""
    is_explicit: bool = False
    """Of a constructor that is no conversion."""
    is_variadic: bool = False
    is_own: bool = False
    """The student's, which wins a tie with the library's."""
    declared_at: int = 0
    """The number of the token where a free function is first declared."""


Offer = Callable[[Call], Iterable[Overload]]
_F = TypeVar("_F", bound=Callable[..., Any])

TYPES: dict[str, Kind] = {}
TEMPLATES: dict[str, Callable[[list[Any], int], Kind]] = {}
DEDUCTIONS: dict[str, Callable[[Sequence[Operand], bool, int], Kind]] = {}
VALUES: dict[str, Callable[["Expressions", Node], Operand]] = {}
INNER_TYPES: dict[str, list[Callable[[Kind], Kind | None]]] = defaultdict(list)
OFFERS: dict[tuple[str, str], list[tuple[type, Offer]]] = defaultdict(list)
ANY_NAME = ""


def _entering(table: dict[str, Any], names: str) -> Callable[[_F], _F]:
    def enter(function: _F) -> _F:
        table.update(dict.fromkeys(names.split(), function))
        return function

    return enter


def template(names: str) -> Callable[[_F], _F]:
    """The function makes the type from its arguments, which are kinds and ints, and the line."""
    return _entering(TEMPLATES, names)


def deduction(names: str) -> Callable[[_F], _F]:
    """For a template's bare name. The function makes the type from the constructor's arguments,
    whether they are in braces, and the line."""
    return _entering(DEDUCTIONS, names)


def value(names: str) -> Callable[[_F], _F]:
    """Such as `cout` or `string::npos`. The function is given the translator and the ID."""
    return _entering(VALUES, names)


def _offering(role: str, names: str, owner: type) -> Callable[[Offer], Offer]:
    def enter(offer: Offer) -> Offer:
        for name in names.split() or [ANY_NAME]:
            OFFERS[role, name].append((owner, offer))
        return offer

    return enter


def function(names: str) -> Callable[[Offer], Offer]:
    return _offering("function", names, object)


def method(owner: type, names: str = ANY_NAME) -> Callable[[Offer], Offer]:
    return _offering("method", names, owner)


def operator(signs: str, owner: type = object) -> Callable[[Offer], Offer]:
    """Besides the usual signs: `[]`, `()`, `->`, `p++`, `p--`, and `bool` for a condition."""
    return _offering("operator", signs, owner)


def constructor(owner: type) -> Callable[[Offer], Offer]:
    return _offering("constructor", ANY_NAME, owner)


def offered(role: str, call: Call) -> list[Overload]:
    offers = [*OFFERS.get((role, call.name), ()), *OFFERS.get((role, ANY_NAME), ())]
    return [each for owner, offer in offers if isinstance(call.kind, owner) for each in offer(call)]


def runs(
    work: Callable[..., Any],
    result: Kind,
    *params: Param,
    given: tuple[object, ...] = (),
    **options: Any,
) -> Overload:
    """An overload that calls `work(at, *given, *arguments)`, which may be a generator. For a
    `Reference` it returns an address. The arguments are worked out from the last, as by g++, but
    a method's object and the left side of `<<`, `>>` and `[]` come first."""

    def build(call: Call, codes: list[str]) -> Operand:
        ex = call.ex
        first = codes[: call.name in {"<<", ">>", "[]"} or ex.is_method_call(call)]
        rest = codes[len(first) :]
        if rest[1:]:
            call.note_right_first()
            rest = [f"*({', '.join(reversed(rest))})[::-1]"]
        code = ex.run(work, call.line, *map(ex.constant, given), *first, *rest)
        return ex.result(code, result)

    return Overload(params, build, **options)


def is_generator(work: Callable[..., Any]) -> bool:
    return inspect.isgeneratorfunction(work)


SIZE = kinds.ULONG
