"""What names mean, and the types that declarations spell."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.kinds import Array, Kind, Pointer, Signature, Size, Struct
from solvers.c.memory import MAX_SLOTS
from solvers.c.values import Value, number
from solvers.i18n import translatable

_NAMED: dict[str, Kind] = {
    "void": kinds.VOID,
    "_Bool": kinds.BOOL,
    "float": kinds.FLOAT,
    "double": kinds.DOUBLE,
}
_INT_TYPES = {
    "char": (kinds.CHAR, kinds.UCHAR),
    "short": (kinds.SHORT, kinds.USHORT),
    "long": (kinds.LONG, kinds.ULONG),
    "long long": (kinds.LONG, kinds.ULONG),
    "": (kinds.INT, kinds.UINT),
}


@dataclass(frozen=True)
class Variable:
    name: str
    code: str
    kind: Kind
    in_memory: bool
    """Whether `code` names a block. If not, it is a Python variable that holds the value."""
    is_local: bool
    may_be_unset: bool = False
    """Whether the Python variable may hold None."""


@dataclass(frozen=True)
class Alias:
    kind: Kind


@dataclass(frozen=True)
class Function:
    name: str
    result: Kind
    params: tuple[tuple[str, Kind], ...]
    number: int
    """Its place in the listing. -1 for one that the site provides."""
    signature: Signature


def params_of(signature: Node) -> list[Node]:
    """Those that are declared: not `...`, nor the `void` that stands for none."""
    match signature.args.params if signature.args else []:
        case [c_ast.Typename(type=c_ast.TypeDecl(type=c_ast.IdentifierType(names=["void"])))]:
            return []
        case params:
            return [param for param in params if not isinstance(param, c_ast.EllipsisParam)]


class Scopes:
    def __init__(self, evaluate: Callable[[Node], Value]) -> None:
        self.names: ChainMap[str, Variable | Alias | Value] = ChainMap()
        self.hold_length: Callable[[Value], Size] | None = None
        """Keeps the length of an array that is known only at run time, where one may be."""
        self.tags: ChainMap[str, Struct] = ChainMap()
        self._evaluate = evaluate
        self._numbers = count()

    def fresh(self, name: str = "") -> str:
        """A Python name that nothing else has."""
        return f"v{next(self._numbers)}_{name}"

    @contextmanager
    def inner(self) -> Iterator[None]:
        self.names, self.tags = self.names.new_child(), self.tags.new_child()
        yield
        self.names, self.tags = self.names.parents, self.tags.parents

    def constant(self, node: Node) -> int:
        value = self._evaluate(node).constant
        if not isinstance(value, int):
            raise CodeError(line_of(node), translatable("This must be a constant whole number."))
        return value

    def kind_of(self, node: Node) -> Kind:
        match node:
            case c_ast.TypeDecl() | c_ast.Typename() | c_ast.Decl():
                return self.kind_of(node.type)
            case c_ast.PtrDecl():
                return Pointer(self.kind_of(node.type))
            case c_ast.ArrayDecl():
                return Array(self.complete(self.kind_of(node.type), node), self._length(node.dim))
            case c_ast.IdentifierType():
                return self._named(node)
            case c_ast.Struct() | c_ast.Union():
                return self._struct(node)
            case c_ast.Enum():
                return self._enum(node)
            case c_ast.FuncDecl():
                return self.signature(node)
        raise unsupported(node, type(node).__name__.lower())

    def complete(self, kind: Kind, node: Node) -> Kind:
        if not kinds.is_object(kind) or (isinstance(kind, Array) and kind.length is None):
            raise CodeError(
                line_of(node), translatable("The size of {kind} is not known here."), kind=kind.name
            )
        return kind

    def parameter_kind(self, node: Node) -> Kind:
        """An array is passed as a pointer to its first element."""
        if isinstance(node, c_ast.ID):
            return kinds.INT
        if isinstance(getattr(node, "type", None), c_ast.ArrayDecl):
            return Pointer(self.complete(self.kind_of(node.type.type), node))
        kind = self.kind_of(node)
        if isinstance(kind, Signature):
            return Pointer(kind)
        return Pointer(kind.of) if isinstance(kind, Array) else kind

    def signature(self, node: Node) -> Signature:
        result, params, holding = self.kind_of(node.type), [], self.hold_length
        if isinstance(result, Array | Signature):
            text = translatable("A function cannot return {kind}.")
            raise CodeError(line_of(node), text, kind=result.name)
        with self.inner():
            self.hold_length = lambda value: value.code
            for param in params_of(node):
                params.append(self.parameter_kind(param))
                self.names[param.name or ""] = Variable("", "", params[-1], False, True)
            self.hold_length = holding
        if not node.args:
            return Signature(result, None)
        is_variadic = isinstance(node.args.params[-1], c_ast.EllipsisParam)
        return Signature(result, tuple(params), is_variadic)

    def _length(self, node: Node) -> Size | None:
        if node is None:
            return None
        value = self._evaluate(node)
        if value.constant is None and self.hold_length and isinstance(value.kind, kinds.IntType):
            return self.hold_length(value)
        length = self.constant(node)
        if length < 0:
            text = translatable("An array cannot have {count} elements.")
            raise CodeError(line_of(node), text, count=length)
        return length

    def _named(self, node: Node) -> Kind:
        alias = self.names.get(node.names[0])
        if isinstance(alias, Alias):
            return alias.kind
        rest = " ".join(word for word in node.names if word not in {"signed", "unsigned", "int"})
        if rest in _INT_TYPES:
            return _INT_TYPES[rest]["unsigned" in node.names]
        if rest not in _NAMED:
            raise unsupported(node, rest)
        return _NAMED[rest]

    def _struct(self, node: Node) -> Struct:
        # `struct s {…} a, b;` gives the same node twice.
        tag = node.name or f"{id(node)}"
        known = (self.tags if node.decls is None else self.tags.maps[0]).get(tag)
        word = type(node).__name__.lower()
        struct = known or Struct(
            f"{word} {node.name or '{…}'}", is_union=word == "union", title=node.name or ""
        )
        self.tags[tag] = struct
        members: dict[str, tuple[Kind, int]] = {}
        slots = 0
        for place, member in enumerate([] if struct.members else node.decls or []):
            kind = self._member_kind(member)
            if not (member.name or member.bitsize) and getattr(member.type, "name", "") is not None:
                continue
            if member.name in members:
                text = translatable("{name} is declared twice.")
                raise CodeError(line_of(member), text, name=member.name)
            members[member.name or str(place)] = kind, slots
            slots += int(kinds.slots_of(kind))
            if slots > MAX_SLOTS:
                text = translatable("{name} cannot have {count} elements: the limit is {limit:,}.")
                raise CodeError(
                    line_of(member), text, name=struct.name, count=slots, limit=MAX_SLOTS
                )
        # Only now, so that a struct cannot hold itself.
        if slots:
            struct.members = members
        return struct

    def _member_kind(self, member: Node) -> Kind:
        kind = self.complete(self.kind_of(member), member)
        if not isinstance(kinds.slots_of(kind), int):
            raise CodeError(line_of(member), translatable("This must be a constant whole number."))
        if not member.bitsize:
            return kind
        bits = self.constant(member.bitsize)
        if not isinstance(kind, kinds.IntType) or not bool(member.name) <= bits <= 8 * kind.size:
            text = translatable("{kind} cannot be a field of {count} bits.")
            raise CodeError(line_of(member), text, kind=kind.name, count=bits)
        if kind == kinds.BOOL:
            return replace(kind, bits=bits)
        # gcc's enum is unsigned, unless it has a negative value.
        is_enum = isinstance(getattr(member.type, "type", None), c_ast.Enum)
        return kinds.bit_field(kinds.UINT if is_enum else kind, bits)

    def _enum(self, node: Node) -> Kind:
        value = 0
        for each in node.values.enumerators if node.values else ():
            value = self.constant(each.value) if each.value else value
            self.names[each.name] = number(value)
            value += 1
        return kinds.INT
