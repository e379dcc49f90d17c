"""Calls to the student's methods, constructors and member operators."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from solvers.c import calls
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.kinds import IntType, Kind, Real, Signature
from solvers.cpp import functions, lifetime, members, overloads, registry
from solvers.cpp.kinds import Class, Reference, referred
from solvers.cpp.operands import Operand, of_value, rvalue
from solvers.cpp.registry import Call, Overload
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


@dataclass
class Method:
    owner: Class
    name: str
    decl: Node
    """As the class declares it."""
    signature: Signature
    definition: Node = None

    @property
    def params(self) -> tuple[Kind, ...]:
        return self.signature.params or ()

    @property
    def defaults(self) -> list[Node]:
        return functions.defaults_of(self.decl, getattr(self.definition, "decl", self.decl))

    @property
    def optional(self) -> int:
        return sum(map(bool, self.defaults))

    @property
    def is_static(self) -> bool:
        return "static" in self.decl.storage

    @property
    def is_const(self) -> bool:
        return bool(self.decl.type.is_const)

    @property
    def is_explicit(self) -> bool:
        return "explicit" in self.decl.storage

    def key(self, ex: "Expressions", line: int) -> str:
        """Of its function, if it may be used here."""
        if self.decl.access != "public":
            members.check_may_use_private(ex, self.owner, self.name, line)
        if self.definition:
            return str(self.definition.decl.name)
        text = (
            translatable("{name} is marked = delete, so it cannot be used.")
            if self.decl.type.special == "delete"
            else translatable("{name} is declared, but its body is missing.")
        )
        raise CodeError(line, text, name=f"{self.owner.name}::{self.name}")

    def call(self, call: Call, codes: list[str], this: str | None) -> Operand:
        key = self.key(call.ex, call.line)
        return functions.call_own(call, key, codes, self.defaults, this)


def _candidates(kind: Class, name: str, whole: Operand | None) -> list[Method]:
    """Of two that differ only in `const`, the one that suits the object."""
    found, is_const = kind.methods.get(name, []), bool(whole and whole.is_const)
    suiting = [each.params for each in found if each.is_const == is_const]
    return [each for each in found if each.is_const == is_const or each.params not in suiting]


def _on(method: Method, whole: Operand | None) -> Overload:
    """Its parameters leave out the object."""

    def build(call: Call, codes: list[str]) -> Operand:
        if not (whole or method.is_static):
            raise members.needs_object(call.ex, method.owner, method.name, call.line)
        return method.call(call, codes, call.ex.address(whole) if whole else None)

    return Overload(method.params, build, method.optional, is_own=True)


def _with_object(method: Method, is_postfix: bool = False) -> Overload:
    """The object is its first parameter. It may be a temporary, whether or not that is const."""

    def build(call: Call, codes: list[str]) -> Operand:
        return method.call(call, ["0"] if is_postfix else codes[1:], codes[0])

    params = Reference(method.owner, True), *(() if is_postfix else method.params)
    return Overload(params, build, method.optional, method.is_explicit, is_own=True)


@registry.method(Class)
def _methods(call: Call) -> Iterator[Overload]:
    if call.name not in {call.kind.name, f"~{call.kind.name}"}:
        yield from map(_with_object, _candidates(call.kind, call.name, call.args[0]))


@registry.operator("", Class)
def _operators(call: Call) -> Iterator[Overload]:
    is_postfix = call.name in {"p++", "p--"}
    name = "operator bool" if call.name == "bool" else f"operator{call.name[is_postfix:]}"
    for method in _candidates(call.kind, name, call.args[0]):
        if not is_postfix or method.params:
            yield _with_object(method, is_postfix)


@registry.operator("convert")
def _conversions(call: Call) -> Iterator[Overload]:
    """`operator int()` and its kin. A number that it gives may go on to be another number."""
    kind, wanted = call.args[0].kind, call.kind
    if not isinstance(kind, Class):
        return
    names = [name for name in kind.methods if name.startswith("operator ")]
    found = [each for name in names for each in _candidates(kind, name, call.args[0])]
    exact = [each for each in found if referred(each.signature.result) == wanted]
    numbers = [each for each in found if isinstance(each.signature.result, IntType | Real)]
    for method in exact or numbers * (isinstance(wanted, IntType | Real) and len(numbers) == 1):

        def build(call: Call, codes: list[str], method: Method = method) -> Operand:
            return call.ex.as_kind(method.call(call, [], codes[0]), wanted, call.line)

        yield replace(_with_object(method), build=build)


@registry.constructor(Class)
def _constructors(call: Call) -> Iterator[Overload]:
    return map(_constructor, call.kind.methods.get(call.kind.name, ()))


def _constructor(method: Method) -> Overload:
    def build(call: Call, codes: list[str]) -> Operand:
        ex, kind, held = call.ex, method.owner, call.ex.context.scopes.fresh()
        run = ex.read(method.call(replace(call, node=None), codes, held)).code

        def into(address: str) -> str:
            return f"(({held} := {address}), {run})[0]"

        constant = ex.constant(kind)
        room = f"{ex.constant(lifetime.room_for)}({constant})"
        made = rvalue(f"{ex.constant(lifetime.moved_out)}({constant}, {into(room)})", kind)
        return replace(made, into=into)

    return Overload(method.params, build, method.optional, method.is_explicit, is_own=True)


def call_named(call: Call) -> Operand | None:
    """`f(x)` inside a method, or `A::f(x)`, if that is a method."""
    found, name = members.lookup(call.ex, call.node.name)
    if not isinstance(found, members.Member):
        return None
    this = members.this_object(call.ex, found.owner)
    offered = [_on(each, this) for each in _candidates(found.owner, name, this)]
    return overloads.resolve(call, offered)


def as_value(ex: "Expressions", node: Node) -> Operand | None:
    """The name of a static method, which is a pointer to a function."""
    found, name = members.lookup(ex, node)
    if not isinstance(found, members.Member):
        return None
    (method, *others), line = found.owner.methods[name], line_of(node)
    if others:
        raise unsupported(node, f"&{node.name}")
    if not method.is_static:
        text = translatable("{name} is not static, so it cannot be passed as a function.")
        raise CodeError(line, text, name=name)
    pointer = calls.pointer_to(ex.context, method.key(ex, line), line)
    return ex.pointed_at(of_value(pointer), line) if pointer else None
