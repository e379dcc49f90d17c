"""Translates a lambda: what it captures, and calls to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from solvers.c import calls, kinds, memory
from solvers.c.context import Writer
from solvers.c.errors import Node, RunError, line_of, unsupported
from solvers.c.kinds import Array, Kind, Pointer, Struct
from solvers.c.scopes import Variable, params_of
from solvers.cpp import functions, lifetime, members, overloads, registry
from solvers.cpp.expressions import Expressions
from solvers.cpp.kinds import Object, Reference, Steps
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, of_value, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload
from solvers.cpp.scopes import deduced, has_auto
from solvers.cpp.syntax import nodes
from solvers.cpp.syntax.free_names import free_names
from solvers.i18n import Message, translatable


@dataclass(frozen=True)
class Closure(Object):
    """The type of one lambda. Its value is the address of what it has captured."""

    node: Node
    captured: Struct = field(compare=False)
    """A member for each capture. One by reference is a `Reference`."""
    lengths: tuple[str, ...] = field(compare=False)
    """The Python variables that size the captured arrays. Their values follow the members."""
    scope: tuple[Any, Any] = field(compare=False)
    """The names and the tags that its body sees."""

    name = "lambda"

    @property
    def owns(self) -> bool:  # type: ignore[override]
        return not all(isinstance(kind, Reference) for kind, _ in self.captured.members.values())

    def default(self, _at: Site) -> Steps:
        yield from ()
        text = translatable("{kind} has no constructor that takes no arguments.")
        raise RunError(text, kind=self.name)

    def copy(self, at: Site, value: Any) -> Steps:
        if not self.owns:
            return value
        slots = yield from lifetime.copy(at, self.captured, value)
        return lifetime.boxed(self.captured, slots + value[0][len(slots) :])

    def destroy(self, at: Site, value: Any) -> Steps:
        if self.owns:
            yield from lifetime.destroy(at, self.captured, value)
            memory.expire(value[0])


def closure(ex: Expressions, node: Node) -> Operand:
    context, line, key = ex.context, line_of(node), node.definition.decl.name
    captured, codes, lengths = Struct(Closure.name, title=Closure.name), [], list[str]()
    for name, given, is_reference in _captures(ex, node):
        kind = given.kind if isinstance(given.kind, Array) else overloads.decayed(given.kind)
        if not isinstance(count := kinds.count_of(kind), int):
            if not is_reference:
                raise unsupported(line, f"[{name}]")
            lengths += re.findall(r"v\d+_\w*", count)
        kind = Reference(kind, given.is_const) if is_reference else kind
        captured.members[name] = kind, int(kinds.slots_of(captured))
        codes.append("*" * lifetime.is_spread(kind) + ex.owned(given, kind, line))
    if key not in context.closures:
        scope = members.visible_inside(ex), context.scopes.tags
        context.closures[key] = made = Closure(node, captured, tuple(lengths), scope)
        if not _is_generic(ex, made):
            _declare(ex, made)
    made = context.closures[key]
    return rvalue(f"_boxed({ex.constant(made.captured)}, [{', '.join([*codes, *lengths])}])", made)


def _captures(ex: Expressions, node: Node) -> Iterator[tuple[str, Operand, bool]]:
    """Each name, what it stands for here, and whether it is captured by reference."""
    names, wanted = ex.context.scopes.names, {}
    for name, is_reference, init in node.captures:
        wanted[name] = is_reference, init or nodes.ID(name, node.coord)
    for name in free_names(node.definition) if node.default else ():
        found = names.get(name)
        if isinstance(found, members.Member):
            name, found = "this", names.get("this")  # noqa: PLW2901 - a member is reached through it
        if isinstance(found, Variable) and found.is_local:
            is_reference = node.default == "&" and name != "this"
            wanted.setdefault(name, (is_reference, nodes.ID(name, node.coord)))
    for name, (is_reference, init) in wanted.items():
        given = ex.operand(init)
        # A constant has no address, and is seen without being captured.
        yield name, given, is_reference and bool(given.place)


def _written(ex: Expressions, kind: Closure) -> list[Kind]:
    """Its parameters' types, with their `auto`s."""
    with ex.seeing(*kind.scope):
        params = params_of(kind.node.definition.decl.type)
        return [ex.context.scopes.written_kind(each) for each in params]


def _is_generic(ex: Expressions, kind: Closure) -> bool:
    return any(map(has_auto, _written(ex, kind)))


def _declare(ex: Expressions, kind: Closure) -> None:
    with ex.seeing(*kind.scope):
        functions.declare(ex, kind.node.definition)


def enter(ex: Expressions, kind: Closure, out: Writer) -> None:
    """In the body each capture is a reference: to the variable, or to the closure's copy of it."""
    scopes, line = ex.context.scopes, line_of(kind.node)
    # The captures lie outside the parameters, which hide them.
    outer, block = scopes.names.maps[1], "_passed[-1][0]"
    for name, (member, slot) in kind.captured.members.items():
        code, value = scopes.fresh(name), f"{block}[{slot}]"
        if name != "this" and not isinstance(member, Reference):
            member, value = Reference(member, not kind.node.is_mutable), f"{block}, {slot}"  # noqa: PLW2901
        outer[name] = Variable(name, code, member, False, True)
        out.write(line, f"{code} = {value}")
    for slot, code in enumerate(kind.lengths, int(kinds.slots_of(kind.captured))):
        out.write(line, f"{code} = {block}[{slot}]")


@registry.operator("()", Closure)
def _called(call: Call) -> Iterator[Overload]:
    ex, kind = call.ex, call.kind
    definition = kind.node.definition
    key, defaults = definition.decl.name, functions.defaults_of(definition.decl)
    written = _written(ex, kind)
    if any(map(has_auto, written[len(call.args) - 1 :])):
        return
    params = list(written)
    for number, (param, given) in enumerate(zip(written, call.args[1:], strict=False)):
        if has_auto(param):
            params[number] = _deduce(ex, params_of(definition.decl.type)[number], param, given)
    if key not in ex.context.functions:
        _declare(ex, kind)

    def build(call: Call, codes: list[str]) -> Operand:
        return functions.call_own(call, key, codes[1:], defaults, codes[0])

    yield Overload([Borrowed(kind), *params], build, sum(map(bool, defaults)), is_own=True)


def _deduce(ex: Expressions, node: Node, written: Kind, given: Operand) -> Kind:
    """The body is translated once, so each `auto` must always stand for the same type."""
    kind = deduced(written, given.kind)
    is_forwarding = isinstance(kind, Reference) and kind.is_rvalue
    if isinstance(kind, Reference):
        kind = replace(kind, is_rvalue=False)
    if ex.context.scopes.auto_params.setdefault(node, kind) != kind:
        what = translatable("A lambda whose auto parameter is given two different types")
        raise unsupported(given.node or node, Message(what))
    # `auto&&` takes a temporary too.
    return (
        replace(kind, is_const=True, is_rvalue=True)
        if isinstance(kind, Reference) and is_forwarding
        else kind
    )


@registry.operator("convert")
def _to_pointer(call: Call) -> Iterator[Overload]:
    """A lambda that captures nothing may stand for a function."""
    ex, kind, wanted = call.ex, call.args[0].kind, call.kind
    if not (isinstance(kind, Closure) and isinstance(wanted, Pointer)) or kind.captured.members:
        return
    key = kind.node.definition.decl.name
    if key in ex.context.functions:
        functions.define(ex, kind.node.definition)
        pointer = calls.pointer_to(ex.context, key, call.line)
        if pointer and pointer.kind == wanted:
            yield Overload([None], lambda *_: of_value(pointer))
