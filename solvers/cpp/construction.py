"""How an object's members are made, and how the library reaches a class's special methods."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, RunError, line_of, unsupported
from solvers.c.kinds import Kind
from solvers.cpp import lifetime, members
from solvers.cpp.kinds import Class, Reference, needs_constructing, referred
from solvers.cpp.methods import Method
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.syntax import nodes
from solvers.i18n import Message, translatable
from solvers.tracing import events

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


def initialise(ex: "Expressions", kind: Class, definition: Node, this: str, out: Writer) -> None:
    """What a constructor does before its body."""
    given = dict(definition.initialisers)
    for name, init in given.items():
        if not (name in kind.members or (name == kind.name and len(given) == 1)) or not init:
            if kind.member(name):
                raise unsupported(definition, f": {name}(…)")
            text = translatable("{kind} has no member {name}.")
            raise CodeError(line_of(init or definition), text, kind=kind.name, name=name)
    steps = (
        [(line_of(given[kind.name]), _made(ex, kind, given[kind.name], this))]
        if kind.name in given
        else _members_made(ex, kind, given, this, line_of(definition))
    )
    announced = None
    for line, code in steps:
        if line != announced and given:
            out.write(line, f"_emit(({events.LINE!r}, {(announced := line)}, None))")
        out.write(line, code)


def _members_made(
    ex: "Expressions", kind: Class, given: dict[str, Node], this: str, line: int
) -> Iterator[tuple[int, str]]:
    """In the order that the class declares them, whatever the order of the initialisers."""
    defaults = {each.name: each.init for each in kind.node.decls}
    for name, (member, slot) in kind.members.items():
        address = f"({this}[0], {this}[1] + {slot})"
        if init := given.get(name):
            if isinstance(init, nodes.Arguments) and len(init.exprs) == 1:
                ex.context.plan(init.exprs[0], f"{name}({{}})")
            yield line_of(init), _made(ex, member, init, address)
        elif init := defaults.get(name):
            with members.inside(ex, kind, this):
                code = _made(ex, member, init, address)
            yield line_of(init), code
        elif isinstance(member, Reference):
            text = translatable("The reference {name} must be given something to refer to.")
            raise CodeError(line, text, name=name)
        elif needs_constructing(member):
            yield line, ex.run(lifetime.construct, line, ex.constant(member), address)


def _made(ex: "Expressions", kind: Kind, init: Node, address: str) -> str:
    line = line_of(init)

    def translate() -> str:
        if isinstance(kind, Reference):
            is_wrapped = isinstance(init, nodes.Arguments | c_ast.InitList) and len(init.exprs) == 1
            given = ex.operand(init.exprs[0] if is_wrapped else init)
        else:
            given = ex.initialised(kind, init, line)
            if given.into:
                return given.into(address)
        store = "_store_all" if lifetime.is_spread(kind) else "_store"
        return f"{store}({line}, *{address}, {ex.owned(given, kind, line)})"

    return ex.full(line, translate)


def offer_specials(ex: "Expressions", kind: Class) -> None:
    """Fills `kind.specials`, through which declarations and containers call the student's code."""
    line, constructors = line_of(kind.node), kind.methods.get(kind.name, [])

    def taking_own(methods: list[Method]) -> Method | None:
        fitting = (m for m in methods if m.params and len(m.params) - m.optional <= 1)
        return next((m for m in fitting if referred(m.params[0]) == kind), None)

    found = {
        "copy": taking_own(constructors),
        "assign": taking_own(kind.methods.get("operator=", [])),
        "destroy": next(iter(kind.methods.get(f"~{kind.name}", [])), None),
        "default": next((m for m in constructors if m.optional == len(m.params)), None),
    }
    for name, method in found.items():
        if method:
            count = 1 + (name in {"copy", "assign"})
            kind.specials[name] = ex.thunk([kind] * count, line, partial(_special, ex, method))
    if found["default"]:
        return
    if constructors and not kind.has_defaulted_constructor:
        text = translatable("{kind} has no constructor that takes no arguments.")
        refusal = _refusal(ex, Message(text, {"kind": kind.name}), line)
        kind.specials["default"] = ex.thunk([kind], line, lambda _: refusal)
    elif any(each.init for each in kind.node.decls):
        kind.specials["default"] = ex.thunk([kind], line, partial(_implicit_default, ex, kind))


def _special(ex: "Expressions", method: Method, given: list[Operand]) -> Operand:
    line = line_of(method.decl)
    try:
        method.key(ex, line)
    except CodeError as error:
        # It is an error only if something comes to use it.
        return _refusal(ex, error.reason, line)
    codes = [ex.owned(each, method.params[0], line) for each in given[1:]]
    call = ex.call(method.name, given, line, is_used=False)
    made = method.call(call, codes, ex.address(given[0]))
    return rvalue(ex.borrowed(made), kinds.VOID)


def _implicit_default(ex: "Expressions", kind: Class, given: list[Operand]) -> Operand:
    this = ex.context.scopes.fresh()
    steps = [code for _, code in _members_made(ex, kind, {}, this, line_of(kind.node))]
    return rvalue(f"(({this} := {ex.address(given[0])}), {', '.join(steps)})", kinds.VOID)


def _refusal(ex: "Expressions", reason: Message, line: int) -> Operand:
    return rvalue(ex.run(_refuse, line, ex.constant(reason)), kinds.VOID)


def _refuse(_at: lifetime.Site, reason: Message) -> None:
    raise RunError("{reason}", reason=reason)
