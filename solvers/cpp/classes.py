"""Declares what a class has besides its data: inner types, static members, methods and friends."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pycparser import c_ast

from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.kinds import Kind, Pointer, Struct
from solvers.c.parsing import walk
from solvers.cpp import construction, functions, members, variables
from solvers.cpp.expressions import Expressions
from solvers.cpp.kinds import Class, Reference
from solvers.cpp.members import Member
from solvers.cpp.methods import Method
from solvers.i18n import Message, translatable

_REFUSED_OPERATORS = frozenset({"&&", "||", ",", "->*", " new", " new[]", " delete", " delete[]"})


@contextmanager
def defining(ex: Expressions, kind: Class) -> Iterator[None]:
    """Around the laying out of its data, whose types may use its inner types and constants."""
    node, scopes = kind.node, ex.context.scopes
    kind.outer = scopes.names.get(members.PRESENT_CLASS)
    kind.names, kind.tags = members.visible_inside(ex), scopes.tags.new_child()
    kind.names[members.PRESENT_CLASS] = kind
    shared = [each for each in node.others if not _is_function(each)]
    kind.private = {each.name for each in (*node.decls, *shared) if each.access != "public"}
    with members.inside(ex, kind):
        for each in sorted([*node.types, *shared], key=lambda each: each.coord.column):
            if "friend" in getattr(each, "storage", ()):
                kind.friends.add(getattr(each.type, "name", None) or each.type.names[0])
            elif each not in shared or each.init or "inline" in each.storage:
                variables.declare(ex, each, None)
            else:
                kind.names[each.name] = Member(kind)
        yield
        kind.names.update(dict.fromkeys(_data_of(kind), Member(kind)))
        for each in filter(_is_function, node.others):
            _declare_function(ex, kind, each)
        construction.offer_specials(ex, kind)


def _data_of(kind: Kind) -> Iterator[str]:
    """With that of a union or a struct that has no name."""
    for name, (member, _) in kind.members.items() if isinstance(kind, Struct) else ():
        yield from _data_of(member) if name.isdigit() else [name]


def _decl_of(node: Node) -> Node:
    return node.decl if isinstance(node, c_ast.FuncDef) else node


def _is_function(node: Node) -> bool:
    return isinstance(_decl_of(node).type, c_ast.FuncDecl)


def _declare_function(ex: Expressions, kind: Class, node: Node) -> None:
    context, decl, name = ex.context, _decl_of(node), node.name
    if "friend" in decl.storage:
        kind.friends.add(name)
        if node is decl:
            context.prototypes[name].append(node)
        else:
            functions.declare_free(ex, node)
        return
    method = Method(kind, name, decl, context.scopes.signature(decl.type))
    if decl.type.special == "default":
        kind.has_defaulted_constructor |= name == kind.name and not method.params
        return
    _check_supported(method)
    if kind.member(name) or any(_is_alike(ex, each, decl) for each in kind.methods.get(name, ())):
        raise CodeError(line_of(node), translatable("{name} is declared twice."), name=name)
    outside = (d for d in context.definitions if (d.decl.owner, d.name) == (kind.name, name))
    method.definition = (
        next((d for d in outside if _is_alike(ex, method, d.decl)), None) if node is decl else node
    )
    kind.methods.setdefault(name, []).append(method)
    if name != kind.name:
        kind.names[name] = Member(kind)
    if method.definition:
        function = functions.declare(ex, method.definition)
        context.methods[function.name] = method
        if _is_this_an_argument(method):
            params = *function.params, ("this", Pointer(kind))
            context.functions[function.name] = replace(function, params=params)


def _is_alike(ex: Expressions, method: Method, decl: Node) -> bool:
    try:
        params = ex.context.scopes.signature(decl.type).params
    except CodeError:
        return False  # It names a type that comes later, so it is another function.
    return (params, decl.type.is_const) == (method.params, method.is_const)


def _check_supported(method: Method) -> None:
    name, kind, first = method.name, method.owner, next(iter(method.params), None)
    if name.removeprefix("operator") in _REFUSED_OPERATORS or (name == "operator&" and not first):
        raise unsupported(method.decl, name)
    is_move = isinstance(first, Reference) and first.is_rvalue and first.to == kind
    if is_move and name in {kind.name, "operator="}:
        raise unsupported(method.decl, Message(translatable("A move constructor or assignment")))


def _is_this_an_argument(method: Method) -> bool:
    """Whether it recurses from one object to another, so that only `this` tells its calls apart."""
    kind = method.owner
    if method.is_static or method.name == kind.name:
        return False
    callees = (each.name for each in walk(method.definition) if isinstance(each, c_ast.FuncCall))
    return any(_leads_to(member, kind) for member, _ in kind.members.values()) or any(
        isinstance(each, c_ast.StructRef)
        and each.field.name == method.name
        and getattr(each.name, "name", "") != "this"
        and not kind.member(str(getattr(each.name, "name", "")))
        for each in callees
    )


def _leads_to(member: Kind, kind: Class) -> bool:
    """Through pointers, arrays and containers."""
    inner = member.to if isinstance(member, Pointer) else getattr(member, "of", None)
    return member is kind or (inner is not None and _leads_to(inner, kind))


def declare_outside(ex: Expressions, node: Node) -> None:
    """`int A::count = 0;`. A body such as `void A::f() {…}` was found with its class."""
    context, decl = ex.context, _decl_of(node)
    kind = next((each for each in context.classes if each.name == decl.owner), None)
    if isinstance(node, c_ast.FuncDef) and decl.name in context.methods:
        return
    if not kind or not any(e.name == node.name and not _is_function(e) for e in kind.node.others):
        text = translatable("{kind} declares no {name} like this one.")
        raise CodeError(line_of(node), text, kind=decl.owner, name=node.name)
    if isinstance(kind.names[node.name], Member):
        del kind.names[node.name]
        with members.inside(ex, kind):
            variables.declare(ex, node, None)


def enter(ex: Expressions, definition: Node, out: Writer) -> None:
    """In any function but a lambda, after its parameters and before its body."""
    context, line = ex.context, line_of(definition)
    names, method = context.scopes.names, context.methods.get(definition.decl.name)
    names[members.PRESENT_FUNCTION] = definition.name
    if not method or method.is_static:
        return
    kind = method.owner
    names["this"] = this = members.this_variable(kind, context.scopes.fresh("this"))
    names[members.IS_CONST] = method.is_const
    out.write(line, f"{this.code} = _passed[-1]")
    if method.name == kind.name:
        construction.initialise(ex, kind, definition, this.code, out)
    elif context.reports and kind.node.decls and not _is_this_an_argument(method):
        out.write(line, context.reports.declared(this, line))


def qualify_titles(definitions: list[Node], methods: dict[str, Method]) -> None:
    """Where two classes have a method of one name, a call between them must not look recursive."""
    owners: dict[str, set[Class | None]] = {}
    for each in definitions:
        method = methods.get(each.decl.name)
        owners.setdefault(each.name, set()).add(method.owner if method else None)
    for each in definitions:
        if (method := methods.get(each.decl.name)) and len(owners[each.name]) > 1:
            each.title = f"{method.owner.name}::{each.name}"
