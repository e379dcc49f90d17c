"""What names mean, and the types that declarations spell."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.errors import FUNCTION_POINTER, CodeError, Node, line_of, unsupported
from solvers.c.kinds import Array, Kind, Pointer, Size, Struct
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


class Scopes:
    def __init__(self, evaluate: Callable[[Node], Value]) -> None:
        self.names: ChainMap[str, Variable | Alias | Value] = ChainMap()
        self.hold_length: Callable[[Value], Size] | None = None
        """Keeps the length of an array that is known only at run time, where one may be."""
        self._tags: ChainMap[str, Struct] = ChainMap()
        self._evaluate = evaluate
        self._numbers = count()

    def fresh(self, name: str = "") -> str:
        """A Python name that nothing else has."""
        return f"v{next(self._numbers)}_{name}"

    @contextmanager
    def inner(self) -> Iterator[None]:
        self.names, self._tags = self.names.new_child(), self._tags.new_child()
        yield
        self.names, self._tags = self.names.parents, self._tags.parents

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
            case c_ast.Struct():
                return self._struct(node)
            case c_ast.Enum():
                return self._enum(node)
            case c_ast.FuncDecl():
                raise unsupported(node, FUNCTION_POINTER)
            case c_ast.EllipsisParam():
                raise unsupported(node, "...")
        raise unsupported(node, type(node).__name__.lower())

    def complete(self, kind: Kind, node: Node) -> Kind:
        is_empty = isinstance(kind, Struct) and not kind.members
        if is_empty or kind == kinds.VOID or (isinstance(kind, Array) and kind.length is None):
            raise CodeError(
                line_of(node), translatable("The size of {kind} is not known here."), kind=kind.name
            )
        return kind

    def parameter_kind(self, node: Node) -> Kind:
        """An array is passed as a pointer to its first element."""
        if isinstance(node, c_ast.ID):
            raise unsupported(node, f"f({node.name})")
        if isinstance(getattr(node, "type", None), c_ast.ArrayDecl):
            return Pointer(self.complete(self.kind_of(node.type.type), node))
        kind = self.kind_of(node)
        return Pointer(kind.of) if isinstance(kind, Array) else kind

    def _length(self, node: Node) -> Size | None:
        if node is None:
            return None
        value = self._evaluate(node)
        if value.constant is None and self.hold_length and isinstance(value.kind, kinds.IntType):
            return self.hold_length(value)
        return self.constant(node)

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
        known = (self._tags if node.decls is None else self._tags.maps[0]).get(tag)
        struct = self._tags[tag] = known or Struct(f"struct {node.name or '{…}'}")
        for member in [] if struct.members else node.decls or []:
            if member.bitsize or not member.name:
                raise unsupported(member, f"{member.name or 'struct'} : …")
            kind = self.complete(self.kind_of(member), member)
            if not isinstance(kinds.slots_of(kind), int):
                raise CodeError(
                    line_of(member), translatable("This must be a constant whole number.")
                )
            struct.members[member.name] = kind, int(kinds.slots_of(struct))
        return struct

    def _enum(self, node: Node) -> Kind:
        value = 0
        for each in node.values.enumerators if node.values else ():
            value = self.constant(each.value) if each.value else value
            self.names[each.name] = number(value)
            value += 1
        return kinds.INT
