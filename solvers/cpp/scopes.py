"""The types that C++ spells."""

from collections import ChainMap
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pycparser import c_ast

from solvers.c import kinds, scopes
from solvers.c.errors import CodeError, Node, line_of, too_deep, unsupported
from solvers.c.kinds import Kind, Signature, Struct
from solvers.c.memory import MAX_SLOTS
from solvers.c.scopes import Alias
from solvers.c.values import number
from solvers.cpp import registry
from solvers.cpp.kinds import AUTO, Class, Enum, Reference, referred
from solvers.cpp.syntax import nodes, standard
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions

_MAX_TYPE_NAME = 2_000


class Scopes(scopes.Scopes):
    ex: "Expressions"
    names: ChainMap[str, Any]
    """Besides C's meanings, those of `members`."""

    @cached_property
    def auto_params(self) -> dict[Node, Kind]:
        """What each `auto` parameter of a lambda has been found to be."""
        return {}

    @cached_property
    def refused_aliases(self) -> dict[str, str]:
        """A contest template's `typedef long double ld` matters only once it is used."""
        return {}

    def parameter_kind(self, node: Node) -> Kind:
        return self.auto_params.get(node) or self.written_kind(node)

    def written_kind(self, param: Node) -> Kind:
        return super().parameter_kind(param)

    def kind_of(self, node: Node) -> Kind:
        if isinstance(node, nodes.RefDecl):
            is_const = "const" in (getattr(node.type, "quals", None) or ())
            return Reference(referred(self.kind_of(node.type)), is_const, node.is_rvalue)
        return super().kind_of(node)

    def signature(self, node: Node) -> Signature:
        if node.args.params:
            return super().signature(node)
        return Signature(self.kind_of(node.type), ())

    def _named(self, node: Node) -> Kind:
        name, arguments = node.names[0], list[Node](getattr(node, "arguments", ()))
        if name == "auto":
            return AUTO
        if getattr(node, "is_deduced", False):
            raise standard.needs_types(line_of(node), name)
        if name in self.refused_aliases:
            raise unsupported(node, self.refused_aliases[name])
        if name == "decltype":
            return self.ex.operand(arguments[0]).kind
        if scope := getattr(node, "scope", None):
            outer = self.kind_of(scope)
            if isinstance(outer, Class) and isinstance(own := outer.names.get(name), Alias):
                return own.kind
            if found := next(filter(None, (f(outer) for f in registry.INNER_TYPES[name])), None):
                return found
            if name == "size_type":
                return kinds.ULONG
            if not isinstance(self.names.get(name), Alias):
                raise unsupported(node, f"{outer.name}::{name}")
        if isinstance(self.names.get(name), Alias) and not arguments:
            return super()._named(node)
        if name in registry.TEMPLATES and isinstance(node, nodes.IdentifierType):
            given = [
                self.kind_of(a) if isinstance(a, c_ast.Typename) else self.constant(a)
                for a in arguments
            ]
            return _within_limits(registry.TEMPLATES[name](given, line_of(node)), line_of(node))
        return registry.TYPES.get(name) or self.tags.get(name) or super()._named(node)

    def _struct(self, node: Node) -> Struct:
        from solvers.cpp import classes  # noqa: PLC0415 - it translates expressions, which use this

        if isinstance(node, c_ast.Union):
            return super()._struct(node)
        tag = node.name or f"{id(node)}"
        kind = (self.tags if node.decls is None else self.tags.maps[0]).get(tag)
        if not isinstance(kind, Class):
            kind = self.tags[tag] = Class(node.name or "{…}", title=node.name or "")
            self.names.maps[0].setdefault(tag, Alias(kind))
            if node.decls is None and not self.tags.maps[-1].get(tag):
                # In `struct A { struct B *b; };`, B is a name outside A too.
                self.tags.maps[-1][tag] = kind
        if node.decls is None or kind.node:
            return kind
        kind.node = node
        self.ex.context.classes.append(kind)
        with classes.defining(self.ex, kind):
            self.tags[tag] = kind
            super()._struct(node)
            # An object with no data still has an address of its own.
            kind.members = kind.members or {"0": (kinds.BOOL, 0)}
        return kind

    def _member_kind(self, member: Node) -> Kind:
        if member.bitsize and isinstance(kind := self.kind_of(member), Enum):
            raise unsupported(member, f"{kind.name} : {self.constant(member.bitsize)}")
        return super()._member_kind(member)

    def _enum(self, node: Node) -> Kind:
        if not node.values and isinstance(known := self.names.get(node.name), Alias):
            return known.kind
        base = self.kind_of(node.underlying) if node.underlying else kinds.INT
        if not isinstance(base, kinds.IntType):
            raise unsupported(node, f"enum : {base.name}")
        name = node.name or f"enum {{{next(iter(node.values or ()), node).name}, …}}"
        kind = Enum(name, base.size, base.low, base.high, None, base, node.is_scoped)
        if node.name:
            self.names[node.name] = Alias(kind)
        value, outer = 0, self.names
        self.names = outer.new_child() if node.is_scoped else outer
        for each in node.values.enumerators if node.values else ():
            value = self.constant(each.value) if each.value else value
            if not base.low <= value <= base.high:
                raise unsupported(each, f"{each.name} = {value}")
            self.names[each.name] = outer[f"{node.name}::{each.name}"] = number(value, kind)
            value += 1
        self.names = outer
        return kind


def _within_limits(kind: Kind, line: int) -> Kind:
    """A few typedefs can double a type again and again."""
    if len(kind.name) > _MAX_TYPE_NAME:
        raise too_deep(line)
    if (count := int(kinds.slots_of(kind))) > MAX_SLOTS:
        text = translatable("{name} cannot have {count} elements: the limit is {limit:,}.")
        raise CodeError(line, text, name=kind.name, count=count, limit=MAX_SLOTS)
    return kind


def deduced(declared: Kind, given: Kind) -> Kind:
    """The type with its `auto` filled in."""
    if isinstance(declared, Reference):
        return replace(declared, to=given if declared.to == AUTO else declared.to)
    if isinstance(given, kinds.Array | Signature):
        given = kinds.Pointer(given.of if isinstance(given, kinds.Array) else given)
    return given if has_auto(declared) else declared


def has_auto(kind: Kind) -> bool:
    return has_auto(kind.to) if isinstance(kind, kinds.Pointer) else kind == AUTO
